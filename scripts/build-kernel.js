// Compiles kernel/ into dist/kernel/: the kernels that src/assets/manifest.ts lists.
// It reads that from dist/, so `tsc` runs first.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { NETWORKS } from '../dist/assets/manifest.js';
import { makeShape } from '../dist/assets/shapes.js';
import { SHAPE_SECTION } from '../dist/engine/kernel/instance.js';
import { describeShape } from './describe-shape.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const output = join(root, 'dist/kernel');
/** For each kernel, a hash of all that it was built from. */
const STAMPS = join(root, 'dist/.kernel-stamps.json');

/** What to build, by file name. */
const KERNELS = new Map(
  NETWORKS.flatMap(({ shape, kernel, trainer }) =>
    [kernel, trainer ?? kernel].map((name) => [name, { shape, trainer: name === trainer }]),
  ),
);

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
  '--sharedMemory',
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
export async function buildKernel(
  { shape, trainer },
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
      ...[...COMMON, ...flags],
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

function stampOf(description) {
  const hash = createHash('sha256').update(JSON.stringify([COMMON, description.trainer]));
  hash.update(describeShape(description.shape));
  const sources = readdirSync(join(root, 'kernel'), { recursive: true });
  for (const name of sources.filter((name) => name.endsWith('.ts')).sort()) {
    hash.update(readFileSync(join(root, 'kernel', name)));
  }
  return hash
    .update(readFileSync(join(root, 'node_modules/assemblyscript/package.json')))
    .digest('hex');
}

/** Shares the kernels whose sources have changed among processes, one for each core. */
async function buildStale() {
  mkdirSync(output, { recursive: true });
  for (const name of readdirSync(output)) if (!KERNELS.has(name)) rmSync(join(output, name));
  const built = existsSync(STAMPS) ? JSON.parse(readFileSync(STAMPS, 'utf8')) : {};
  const wanted = Object.fromEntries([...KERNELS].map(([name, kernel]) => [name, stampOf(kernel)]));
  const stale = [...KERNELS.keys()].filter(
    (name) => built[name] !== wanted[name] || !existsSync(join(output, name)),
  );
  const count = Math.min(availableParallelism(), stale.length);
  const shares = Array.from({ length: count }, (_, share) =>
    stale.filter((_, index) => index % count === share),
  );
  // A build that is cut short must not pass for the one before it.
  rmSync(STAMPS, { force: true });
  await Promise.all(
    shares.map((share) => promisify(execFile)(process.execPath, [import.meta.filename, ...share])),
  );
  writeFileSync(STAMPS, JSON.stringify(wanted));
}

if (import.meta.filename === process.argv[1]) {
  const names = process.argv.slice(2);
  if (names.length === 0) await buildStale();
  for (const name of names) writeFileSync(join(output, name), await buildKernel(KERNELS.get(name)));
}
