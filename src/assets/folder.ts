import { ADDRESS, checkArgument } from '../arguments.ts';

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
