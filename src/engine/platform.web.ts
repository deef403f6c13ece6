import { download, type OnDownload } from '../assets/download.ts';
import { inAssetFolder, locate } from '../assets/locate.ts';
import type { Platform } from './platform.ts';
import type { Spawn } from './thread.ts';

function startWorker(): Worker {
  const script = inAssetFolder('dist/browser/worker.js');
  // Bundlers look for this very form.
  if (!script) return new Worker(new URL('./worker/main.js', import.meta.url), { type: 'module' });
  // A worker's script must have the page's origin and headers. A blob has both, and may import.
  const blob = new Blob([`import ${JSON.stringify(script)};`], { type: 'text/javascript' });
  const address = URL.createObjectURL(blob);
  const worker = new Worker(address, { type: 'module' });
  URL.revokeObjectURL(address);
  return worker;
}

const spawn: Spawn = (onMessage, onDeath) => {
  const worker = startWorker();
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = ({ message }) => onDeath(message || 'its script did not load');
  return {
    post: (request) => worker.postMessage(request),
    hold: () => {},
    terminate: () => void worker.terminate(),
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
    readKernel: (shared) => download(locate(`dist/kernel/${shared ? 'shared' : 'single'}.wasm`)),
    readWeights: () => download(locate('assets/weights.bin'), onDownload),
  };
}

export const webPlatform = makeWebPlatform();
