import { setAssetFolder } from '../assets/folder.ts';

// Every bundled file lies in dist/browser/, wherever the package is served from.
setAssetFolder(new URL('../../', import.meta.url));
