export type { BoardWords } from '../words/board.ts';
export type { BoardView, Mark } from './view.ts';
export { BoardWidget } from './widget.ts';
