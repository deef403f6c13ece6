import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { pathOf } from './manifest.ts';
import { PACKAGE_ROOT } from './package-root.node.ts';

/** Where a file of the manifest lies on this machine. */
export function assetFile(name: string): string {
  return fileURLToPath(new URL(pathOf(name), PACKAGE_ROOT));
}

export function readAsset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(assetFile(name));
}
