import { readFileSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { readHeader } from '../container.ts';
import { gunzipAhead } from '../gunzip.node.ts';
import { serveParent } from '../serve.node.ts';
import { WEIGHTS_FILE } from '../weights/file.ts';
import { engineTasks } from './tasks.ts';

/** A thread that was started early has time to spare, and is told which weights it will likely get. */
function unpackAhead(url: string): void {
  try {
    const file = readFileSync(new URL(url));
    gunzipAhead(file.subarray(readHeader(WEIGHTS_FILE, file, url).end));
  } catch {
    // Loading reports a bad file, if it is wanted at all.
  }
}

if (workerData) unpackAhead(workerData);
serveParent(engineTasks);
