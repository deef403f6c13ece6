import { Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../../assets/package-root.node.ts';
import { assetFile } from '../../assets/read.node.ts';
import type { Spawn } from './thread.ts';

export const ENGINE_SCRIPT = 'dist/node/worker.cjs';

/** Workers that were started ahead of need, by their script. */
const spares = new Map<string, Worker>();

function startWorker(script: string, workerData?: string): Worker {
  // The host's own flags, such as --input-type, would be wrong for this script.
  return new Worker(new URL(script, PACKAGE_ROOT), { execArgv: [], workerData });
}

/** Starts the next engine's first thread now, so that it boots while the caller loads. */
export function startThreadEarly(): void {
  const worker = startWorker(ENGINE_SCRIPT, assetFile('weights.bin'));
  spares.set(ENGINE_SCRIPT, worker);
  worker.unref();
  // If this thread fails, the engine starts another, and reports an error only if that fails.
  worker.on('error', () => spares.delete(ENGINE_SCRIPT));
}

/** Starts workers from a script, given by its path in the package. */
export function spawnFrom(script: string): Spawn {
  return (onMessage, onDeath) => {
    const worker = spares.get(script) ?? startWorker(script);
    spares.delete(script);
    worker.on('message', onMessage);
    worker.on('error', (error) => onDeath(error.message));
    worker.on('exit', (status) => onDeath(`it exited with status ${status}`));
    return {
      post: (request) => worker.postMessage(request),
      hold: (alive) => (alive ? worker.ref() : worker.unref()),
      terminate: () => worker.terminate(),
    };
  };
}
