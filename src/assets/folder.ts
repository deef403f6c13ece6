import { ADDRESS, checkArgument } from '../arguments.ts';

let locator: ((path: string) => URL) | undefined;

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
  setAssetLocator((path) => new URL(path, href.endsWith('/') ? href : `${href}/`));
}

/** The same for a site on which the package's files have other names. */
export function setAssetLocator(locate: (path: string) => URL): void {
  locator = locate;
}

/** The address of a path in the package, if `setAssetFolder` was called. */
export function inAssetFolder(path: string): URL | undefined {
  return locator?.(path);
}
