// What the bundles for Node and for the browser share.
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

export const dist = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));

export const CHECKS = { ineffectiveChunkOptimization: false, bundlerTimings: false };

/** The modules that loading `entries` loads, themselves included. `context` is Rolldown's. */
export function loadedWith(entries, context) {
  const loaded = new Set(entries);
  for (const module of loaded) {
    for (const imported of context.getModuleInfo(module)?.importedIds ?? []) loaded.add(imported);
  }
  return loaded;
}

/** A style.js is one style sheet in a string, which no minifier of scripts looks into. */
const minifyStyles = {
  name: 'minify-styles',
  transform: {
    filter: { id: /(elements|widget)[\\/]style\.js$/ },
    handler: (code) =>
      code.replace(/`([^`]*)`/, (_, css) =>
        JSON.stringify(transformSync(css, { loader: 'css', minify: true }).code),
      ),
  },
};

export const FOR_PAGES = {
  platform: 'browser',
  plugins: [minifyStyles],
  checks: CHECKS,
  output: { minify: true, comments: { legal: true, annotation: false, jsdoc: false } },
};
