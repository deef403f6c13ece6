// The tarball holds each asset once. After an install, this puts the app's names for them back, so
// that dist/web is whole and can be copied to a static host.
import { constants, copyFileSync, existsSync, readFileSync } from 'node:fs';

const inPackage = (path) => new URL(`../${path}`, import.meta.url);
const list = inPackage('dist/web-assets.json');

// A fresh clone has no build yet.
const assets = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : {};
for (const [name, source] of Object.entries(assets)) {
  const target = inPackage(`dist/web/${name}`);
  if (!existsSync(target)) copyFileSync(inPackage(source), target, constants.COPYFILE_FICLONE);
}
