export { setAssetFolder } from './folder.ts';
