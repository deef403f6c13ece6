// Adds the scripts of embed/ to the built app, for the HTML that the app's users copy. They are
// classic scripts, because another site may run a module only if the host sends a CORS header.
import { readFileSync } from 'node:fs';
import { build } from 'rolldown';
import { dist, FOR_PAGES } from './bundling.js';

const copies = Object.entries(JSON.parse(readFileSync(dist('web-assets.json'), 'utf8')));
const sitePaths = {
  ...Object.fromEntries(copies.map(([name, source]) => [source, `../${name}`])),
  'dist/browser/worker.js': 'worker.js',
};
const SCRIPTS = {
  board: 'bundle/embed/board.js',
  elements: 'bundle/embed/elements.js',
  frame: 'bundle/embed/frame.js',
  worker: 'engine/worker/main.js',
};

for (const [name, source] of Object.entries(SCRIPTS)) {
  await build({
    ...FOR_PAGES,
    input: dist(source),
    transform: { define: { SITE_PATHS: JSON.stringify(sitePaths), 'import.meta': '{}' } },
    output: {
      ...FOR_PAGES.output,
      file: dist(`web/embed/${name}.js`),
      format: 'iife',
      codeSplitting: false,
    },
  });
}
