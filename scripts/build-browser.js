// Bundles dist/browser/, for pages with no build step, from what tsc has put in dist/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const dist = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));

const ELEMENTS = dist('bundle/flipline.js');

/** All that a page of boards needs goes in one file, which gzips far better than a dozen. */
function boardChunk(id, context) {
  const needed = new Set([ELEMENTS]);
  for (const module of needed) {
    for (const imported of context.getModuleInfo(module).importedIds) needed.add(imported);
  }
  // library.js shares the file, and must define no element.
  return needed.has(id) && !/[\\/](flipline\.js|elements[\\/][^\\/]+)$/.test(id) ? 'board' : null;
}

const bundle = (input, output = {}) =>
  build({
    input,
    platform: 'browser',
    // The SGF library does without these two, which are 600 kB and serve only for undecoded bytes.
    external: ['iconv-lite', 'jschardet'],
    checks: { ineffectiveChunkOptimization: false, bundlerTimings: false },
    output: { dir: dist('browser'), minify: true, comments: false, ...output },
  });

/** Every entry point but the elements, as one module. */
function librarySource() {
  const { exports } = JSON.parse(readFileSync(dist('../package.json'), 'utf8'));
  const lines = Object.values(exports)
    .map((target) => target.default ?? target)
    .filter((file) => file.endsWith('.js') && !file.includes('/elements/'))
    .map((file) => `export * from '../../${file}';`);
  return ["import './beside.js';", ...lines].join('\n');
}

writeFileSync(dist('bundle/library.js'), librarySource());
rmSync(dist('browser'), { recursive: true, force: true });
await bundle({ worker: dist('engine/worker/main.js') }, { codeSplitting: false });
await bundle(
  { flipline: ELEMENTS, library: dist('bundle/library.js') },
  { codeSplitting: { groups: [{ name: boardChunk, debugName: 'board' }] } },
);
