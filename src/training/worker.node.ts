import { parentPort } from 'node:worker_threads';
import { serve } from '../engine/thread.ts';
import { trainingTasks } from './tasks.ts';

parentPort?.on(
  'message',
  serve(trainingTasks, (reply) => parentPort?.postMessage(reply)),
);
