// Bundles dist/browser/, for pages with no build step, from what tsc has put in dist/.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const dist = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));

const bundle = (input) =>
  build({
    input,
    platform: 'browser',
    // The SGF library does without these two, which are 600 kB and serve only for undecoded bytes.
    external: ['iconv-lite', 'jschardet'],
    output: { dir: dist('browser'), minify: true, comments: false },
  });

rmSync(dist('browser'), { recursive: true, force: true });
await bundle({ worker: dist('engine/worker/main.js') });
await bundle({ flipline: dist('bundle/flipline.js'), library: dist('bundle/library.js') });
