// Each URL is written out in full, in the form that bundlers look for.
import type { Platform } from './platform.ts';
import type { WorkerHandle } from './thread.ts';

async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export const webPlatform: Platform = {
  get cores(): number {
    return navigator.hardwareConcurrency;
  },
  get canShare(): boolean {
    // WebKitGTK isolates a page and still withholds shared memory.
    return crossOriginIsolated && typeof SharedArrayBuffer === 'function';
  },
  spawn(onMessage, onDeath): WorkerHandle {
    const worker = new Worker(new URL('./worker/main.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = ({ message }) => onDeath(message ?? 'its script did not load');
    return {
      post: (request) => worker.postMessage(request),
      hold: () => {},
      terminate: () => void worker.terminate(),
    };
  },
  readKernel: (shared) =>
    download(
      shared
        ? new URL('../kernel/shared.wasm', import.meta.url)
        : new URL('../kernel/single.wasm', import.meta.url),
    ),
  readWeights: () => download(new URL('../../assets/weights.bin', import.meta.url)),
};
