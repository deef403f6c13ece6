// Where a page finds the package's files that are not code.
import { ADDRESS, checkArgument } from '../arguments.ts';

/**
 * Each file by its path in the package. Its address is written out in full, in the form that Vite
 * and webpack look for, so that they copy the file along with the page.
 */
const ASSETS = {
  'assets/book.bin': () => new URL('../../assets/book.bin', import.meta.url),
  'assets/weights.bin': () => new URL('../../assets/weights.bin', import.meta.url),
  'assets/weights-6x6.bin': () => new URL('../../assets/weights-6x6.bin', import.meta.url),
  'assets/openings-6x6.json': () => new URL('../../assets/openings-6x6.json', import.meta.url),
  'dist/kernel/shared.wasm': () => new URL('../kernel/shared.wasm', import.meta.url),
  'dist/kernel/single.wasm': () => new URL('../kernel/single.wasm', import.meta.url),
  'dist/kernel/shared-first.wasm': () => new URL('../kernel/shared-first.wasm', import.meta.url),
  'dist/kernel/single-first.wasm': () => new URL('../kernel/single-first.wasm', import.meta.url),
  'dist/kernel/shared-6x6.wasm': () => new URL('../kernel/shared-6x6.wasm', import.meta.url),
  'dist/kernel/single-6x6.wasm': () => new URL('../kernel/single-6x6.wasm', import.meta.url),
  'dist/kernel/single-4x4.wasm': () => new URL('../kernel/single-4x4.wasm', import.meta.url),
};

export type Asset = keyof typeof ASSETS;

let assetFolder: string | undefined;

/**
 * Tells a page where a copy of the package is served, for the kernel, weights, book and worker.
 * Call it before the engine or the book loads. Node reads the installed package, whatever is set.
 */
export function setAssetFolder(folder: string | URL): void {
  checkArgument('folder', folder, ADDRESS);
  // Resolved now, as the page's address may change before a file is needed.
  const { href } = new URL(
    folder,
    globalThis.document?.baseURI ?? globalThis.location?.href ?? 'file:///',
  );
  assetFolder = href.endsWith('/') ? href : `${href}/`;
}

/** The address of a path in the package, if `setAssetFolder` was called. */
export function inAssetFolder(path: string): URL | undefined {
  return assetFolder === undefined ? undefined : new URL(path, assetFolder);
}

export function locate(asset: Asset): URL {
  return inAssetFolder(asset) ?? ASSETS[asset]();
}
