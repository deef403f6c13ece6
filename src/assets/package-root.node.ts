/** Files are named from here, so that the source, the build and the bundle all find them. */
export const PACKAGE_ROOT = new URL('../../', import.meta.url);
