// embed/elements.js of the app's site: every element, with the app's own kernels and weights.
import '../../elements/index.ts';
import { setAssetLocator } from '../../assets/folder.ts';

/** Each file's path from embed/, by its path in the package. Filled in by the build. */
declare const SITE_PATHS: Record<string, string>;

const { src } = document.currentScript as HTMLScriptElement;
setAssetLocator((path) => new URL(SITE_PATHS[path], src));
