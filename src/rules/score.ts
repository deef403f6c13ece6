import { checkArgument, NUMBER } from '../arguments.ts';
import { type Board, type Color, EMPTY, opponent } from './board.ts';

/** A finished game's margin in discs for one side. The empty squares go to the winner. */
export function finalScore(board: Board, color: Color): number {
  const lead = board.countDiscs(color) - board.countDiscs(opponent(color));
  return lead + Math.sign(lead) * board.countDiscs(EMPTY);
}

/** A score as people write it, with its sign: `+4`, `-2.5`, `+0`. */
export function makeScore(score: number, decimals = 0): string {
  checkArgument('score', score, NUMBER);
  checkArgument('decimals', decimals, NUMBER);
  const digits = Math.abs(score).toFixed(decimals);
  return (score < 0 && Number(digits) > 0 ? '-' : '+') + digits;
}

/** To a hundredth of a disc, and never the -0 that negating a draw gives. */
export function roundScore(score: number): number {
  return Math.round(score * 100) / 100 || 0;
}
