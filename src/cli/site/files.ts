import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PACKAGE_ROOT } from '../../assets/package-root.node.ts';
import { FliplineError } from '../../error.ts';

export const PACKAGE = fileURLToPath(PACKAGE_ROOT);
const APP = join(PACKAGE, 'dist/web');
/** The package holds its kernels and assets once, and this list of the app's names for them. */
const COPIES = join(PACKAGE, 'dist/web-assets.json');

/** Every file of the app: its path in the package, under its path on a site. */
export function siteFiles(): Map<string, string> {
  if (!existsSync(COPIES) || !existsSync(APP)) {
    throw new FliplineError('not-built', 'the web app is not built: run npm run build:web');
  }
  const own = readdirSync(APP, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(APP, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  return new Map([
    ...Object.entries<string>(JSON.parse(readFileSync(COPIES, 'utf8'))),
    ...own.map((name) => [name, `dist/web/${name}`] as const),
  ]);
}
