export type { BoardView, BoardWords, Mark } from './view.ts';
export { BoardWidget } from './widget.ts';
