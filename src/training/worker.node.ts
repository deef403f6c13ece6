import { serveParent } from '../engine/threads/serve.node.ts';
import { trainingTasks } from './tasks.ts';

serveParent(trainingTasks);
