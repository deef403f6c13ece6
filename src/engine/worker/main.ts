import { serve } from '../threads/thread.ts';
import { engineTasks } from './tasks.ts';

const listener = serve(engineTasks, (reply) => postMessage(reply));
addEventListener('message', ({ data }) => listener(data));
