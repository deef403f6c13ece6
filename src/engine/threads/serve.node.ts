import { parentPort } from 'node:worker_threads';
import { serve, type Tasks } from './thread.ts';

/** Makes this worker thread answer its parent's calls. */
export function serveParent(tasks: Tasks): void {
  const listener = serve(tasks, (reply) => parentPort?.postMessage(reply));
  parentPort?.on('message', listener);
}
