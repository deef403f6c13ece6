import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const folder = resolve(process.env.FLIPLINE_DATA ?? `${import.meta.dirname}/../../shared/data`);

/** The path of a file or folder of the outside data. A missing one is an error, never a skip. */
export function dataPath(...names) {
  const path = resolve(folder, ...names);
  if (existsSync(path)) return path;
  throw new Error(`${path} is missing: set FLIPLINE_DATA (see docs/contributing.md)`);
}
