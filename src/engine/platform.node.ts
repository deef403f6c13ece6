import { readFile } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { MEGABYTE } from './memory.ts';
import type { Platform } from './platform.ts';
import type { Spawn } from './thread.ts';

// Named from the package's root, so that the source finds the built files as well.
const ROOT = new URL('../../', import.meta.url);

/** Starts workers from a script, given by its path in the package. */
export function spawnFrom(script: string): Spawn {
  return (onMessage, onDeath) => {
    // The host's own flags, such as --input-type, would be wrong for this script.
    const worker = new Worker(new URL(script, ROOT), { execArgv: [] });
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

export const nodePlatform: Platform = {
  cores: availableParallelism(),
  megabytes: Math.min(totalmem(), process.constrainedMemory() || Infinity) / MEGABYTE,
  canShare: true,
  spawn: spawnFrom('dist/engine/worker/main.node.js'),
  read: (asset) => readFile(new URL(asset, ROOT)),
};
