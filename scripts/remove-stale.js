// Removes what tsc compiled from sources that have since gone, which tsc itself leaves behind.
// Usage: node scripts/remove-stale.js SOURCE_FOLDER OUTPUT_FOLDER

import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** The folders of dist/ that tsc does not write. Each is cleared by its own step of the build. */
const BUNDLES = ['browser', 'kernel', 'node', 'web'];
const COMPILED = /\.(d\.ts|js)$/;

export function removeStale(source, output, skipped = BUNDLES) {
  for (const entry of readdirSync(output, { withFileTypes: true })) {
    if (skipped.includes(entry.name)) continue;
    const [from, to] = [join(source, entry.name), join(output, entry.name)];
    if (entry.isDirectory()) {
      removeStale(from, to, []);
      if (readdirSync(to).length === 0) rmdirSync(to);
    } else if (COMPILED.test(from) && !existsSync(from.replace(COMPILED, '.ts'))) rmSync(to);
  }
}

if (import.meta.filename === process.argv[1]) removeStale(process.argv[2], process.argv[3]);
