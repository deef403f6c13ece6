// Compiles kernel/ into dist/kernel/: one module for shared memory and one for a single thread.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const output = join(root, 'dist/kernel');

const COMMON = [
  ...[
    '--optimizeLevel',
    '3',
    '--shrinkLevel',
    '0',
    '--noAssert',
    '--debug',
    '--disableWarning',
    '201',
  ],
  ...['--lowMemoryUnused', '--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,threads'],
  ...['--importMemory', '--noExportMemory', '--initialMemory', '1', '--maximumMemory', '65536'],
];

/**
 * The kernel is kept valid TypeScript, for the linter and the type checker. So its decorators end
 * doc comments, and its imports mark types, which AssemblyScript cannot parse.
 */
function toAssemblyScript(source) {
  return source
    .replace(/(@inline|@unmanaged)\s*\*\//g, '$& $1')
    .replace(/^import [^;]*;/gm, (line) => line.replaceAll(/\btype /g, ''));
}

/** Returns the kernel's bytes, compiled with extra `asc` flags. */
export async function compileKernel(flags) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await asc.main(
    ['kernel/index.ts', '--baseDir', root, '--outFile', 'kernel.wasm', ...COMMON, ...flags],
    {
      readFile: (name, base) =>
        name.endsWith('.ts') ? toAssemblyScript(readFileSync(resolve(base, name), 'utf8')) : null,
      writeFile: (_name, contents) => {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(`The kernel does not compile:\n${stderr}`);
  return binary;
}

function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

async function build() {
  const sources = readdirSync(join(root, 'kernel'), { recursive: true });
  const newest = Math.max(
    modified(fileURLToPath(import.meta.url)),
    ...sources.map((name) => modified(join(root, 'kernel', name))),
  );
  mkdirSync(output, { recursive: true });
  for (const [name, flags] of Object.entries({ shared: ['--sharedMemory'], single: [] })) {
    const file = join(output, `${name}.wasm`);
    if (modified(file) < newest) writeFileSync(file, await compileKernel(flags));
  }
}

if (import.meta.filename === process.argv[1]) await build();
