import { download, type OnDownload } from '../../assets/download.ts';
import { inAssetFolder } from '../../assets/folder.ts';
import { loadOnce } from '../../assets/load-once.ts';
import { readAsset } from '../../assets/read.ts';
import type { Spawn } from '../threads/thread.ts';
import type { Platform } from './platform.ts';

/**
 * A worker's script must have the page's origin and headers, which a blob has. The blob holds the
 * script itself, because WebKit lets an isolated page's worker import nothing from elsewhere.
 */
const addressOfBlob = loadOnce(async (script: URL) =>
  URL.createObjectURL(new Blob([await download(script)], { type: 'text/javascript' })),
);

async function startWorker(): Promise<Worker> {
  const script = inAssetFolder('dist/browser/worker.js');
  // Bundlers look for this very form.
  if (!script) return new Worker(new URL('../worker/main.js', import.meta.url), { type: 'module' });
  return new Worker(await addressOfBlob(script), { type: 'module' });
}

const spawn: Spawn = (onMessage, onDeath) => {
  const started = startWorker();
  const use = (action: (worker: Worker) => void): Promise<void> =>
    started.then(action).catch((error: Error) => onDeath(error.message));
  void use((worker) => {
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = ({ message }) => onDeath(message || 'its script did not load');
  });
  return {
    post: (request) => void use((worker) => worker.postMessage(request)),
    hold: () => {},
    terminate: () => use((worker) => worker.terminate()),
  };
};

/** `onDownload` hears of the weights, which are nearly all that is fetched. */
export function makeWebPlatform(onDownload?: OnDownload): Platform {
  return {
    get cores(): number {
      return navigator.hardwareConcurrency;
    },
    get canShare(): boolean {
      // WebKitGTK isolates a page and still withholds shared memory.
      return globalThis.crossOriginIsolated === true && typeof SharedArrayBuffer === 'function';
    },
    spawn,
    onUnload(listener): () => void {
      const onHide = ({ persisted }: PageTransitionEvent): void => {
        if (!persisted) listener();
      };
      addEventListener('pagehide', onHide);
      return () => removeEventListener('pagehide', onHide);
    },
    read: (asset) => readAsset(asset, asset.includes('weights') ? onDownload : undefined),
  };
}

export const webPlatform = makeWebPlatform();
