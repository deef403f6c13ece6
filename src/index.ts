export { FliplineError } from './error.ts';
export type { Cell, Color, Disc } from './rules/board.ts';
export { BLACK, Board, EMPTY, isBoardSize, opponent, WALL, WHITE } from './rules/board.ts';
export { colorName, otherSide, type Side } from './rules/color.ts';
export { isPuzzleEnding } from './rules/endgame.ts';
export { RulesError } from './rules/errors.ts';
export { Game, type GameResult } from './rules/game.ts';
export type { PlayedPly, Ply } from './rules/ply.ts';
export { makePosition, type Position, parsePosition } from './rules/position.ts';
export { makeScore } from './rules/score.ts';
export { makeSquare, PASS, parseSquare } from './rules/square.ts';
export {
  canonicalPosition,
  invertSymmetry,
  SYMMETRIES,
  type Symmetry,
  transformMove,
  transformPosition,
} from './rules/symmetry.ts';
export { splitTranscript, XOT_MOVES } from './rules/transcript.ts';
