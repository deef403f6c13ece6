export { type DiagramOptions, makeDiagram } from './diagram.ts';
