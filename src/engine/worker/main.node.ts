import { serveParent } from '../serve.node.ts';
import { engineTasks } from './tasks.ts';

serveParent(engineTasks);
