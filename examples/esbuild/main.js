import { setAssetFolder } from 'flipline/elements';

// esbuild copies no files by itself, so build.js puts the engine's beside this script.
setAssetFolder(new URL('./flipline/', import.meta.url));
