import { download, type OnDownload } from './download.ts';
import { inAssetFolder } from './folder.ts';
import { ASSETS, type Asset, pathOf } from './manifest.ts';

/** Where a page finds a file. */
export function locate(asset: Asset): URL {
  return inAssetFolder(pathOf(asset)) ?? ASSETS[asset]();
}

/** Import this from `#read-asset`, which is read.node.ts in Node. */
export function readAsset(asset: Asset, onDownload?: OnDownload): Promise<Uint8Array<ArrayBuffer>> {
  return download(locate(asset), onDownload);
}
