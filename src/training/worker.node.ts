import { serveParent } from '../engine/serve.node.ts';
import { trainingTasks } from './tasks.ts';

serveParent(trainingTasks);
