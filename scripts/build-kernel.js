// Compiles kernel/ into dist/kernel/: one module for each description in src/engine/kernels.ts.
// It reads those from dist/, so `tsc` runs first.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { SHAPE_SECTION } from '../dist/engine/kernel.js';
import { KERNELS } from '../dist/engine/kernels.js';
import { makeShape } from '../dist/engine/weights/shape.js';
import { describeShape } from './describe-shape.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const output = join(root, 'dist/kernel');
const fileOf = (name) => join(output, `${name}.wasm`);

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
  ...['--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,threads'],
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

/** Returns a kernel's bytes. To try a variant, give more `asc` flags, or `edit` each source file. */
export async function compileKernel(
  { shape, shared, trainer },
  { flags = [], edit = (source) => source } = {},
) {
  const { default: asc } = await import('assemblyscript/asc');
  const description = describeShape(shape);
  const stated = new TextEncoder().encode(makeShape(shape));
  let binary;
  const { error, stderr } = await asc.main(
    [
      ...[
        `kernel/${trainer ? 'trainer' : 'index'}.ts`,
        '--baseDir',
        root,
        '--outFile',
        'kernel.wasm',
      ],
      ...[...COMMON, ...(shared ? ['--sharedMemory'] : []), ...flags],
    ],
    {
      readFile(name, base) {
        if (name === 'kernel/description.ts') return description;
        if (!name.endsWith('.ts')) return null;
        return toAssemblyScript(edit(readFileSync(resolve(base, name), 'utf8')));
      },
      transforms: [{ afterCompile: (module) => module.addCustomSection(SHAPE_SECTION, stated) }],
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

function staleKernels() {
  const sources = [
    ...readdirSync(join(root, 'kernel'), { recursive: true }).map((name) => `kernel/${name}`),
    ...['scripts/build-kernel.js', 'scripts/describe-shape.js'],
    ...['src/engine/kernels.ts', 'src/engine/weights/shape.ts'],
  ];
  const newest = Math.max(...sources.map((name) => modified(join(root, name))));
  return Object.keys(KERNELS).filter((name) => modified(fileOf(name)) < newest);
}

/** Builds the named kernels here. With none named, shares the stale ones among processes. */
async function build(names) {
  mkdirSync(output, { recursive: true });
  for (const name of names) writeFileSync(fileOf(name), await compileKernel(KERNELS[name]));
  if (names.length > 0) return;
  const stale = staleKernels();
  const count = Math.min(availableParallelism(), stale.length);
  const shares = Array.from({ length: count }, (_, share) =>
    stale.filter((_, index) => index % count === share),
  );
  await Promise.all(
    shares.map((share) => promisify(execFile)(process.execPath, [import.meta.filename, ...share])),
  );
}

if (import.meta.filename === process.argv[1]) await build(process.argv.slice(2));
