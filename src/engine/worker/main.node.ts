import { readFileSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { serveParent } from '../threads/serve.node.ts';
import { readHeader } from '../weights/container.ts';
import { WEIGHTS_FILE } from '../weights/file.ts';
import { gunzipAhead } from '../weights/gunzip.node.ts';
import { engineTasks } from './tasks.ts';

/** A thread that was started early has time to spare, and is told which weights it will likely get. */
function unpackAhead(path: string): void {
  try {
    const file = readFileSync(path);
    gunzipAhead(file.subarray(readHeader(WEIGHTS_FILE, file, path).end));
  } catch {
    // If the engine does need this file, loading it will report the error.
  }
}

if (workerData) unpackAhead(workerData);
serveParent(engineTasks);
