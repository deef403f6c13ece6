export { setAssetFolder } from './locate.ts';
