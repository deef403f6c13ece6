// What the bundles for Node and for the browser share.
import { fileURLToPath } from 'node:url';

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
