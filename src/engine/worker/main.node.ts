import { parentPort } from 'node:worker_threads';
import { serve } from '../thread.ts';
import { engineTasks } from './tasks.ts';

parentPort?.on(
  'message',
  serve(engineTasks, (reply) => parentPort?.postMessage(reply)),
);
