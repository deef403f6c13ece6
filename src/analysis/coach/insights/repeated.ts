import { roundScore, SYMMETRIES, transformMove, transformPosition } from '../../../rules/index.ts';
import { sizeOfPosition } from '../../../rules/position-text.ts';
import type { ReviewedMove } from '../../review/types.ts';
import { type OwnGame, occurrenceIn } from './own-game.ts';
import type { RepeatedMove } from './types.ts';

export type WrongMove = Pick<
  ReviewedMove,
  'number' | 'position' | 'color' | 'move' | 'best' | 'loss' | 'reasons'
>;

/** Gathers the games' wrong moves that are the same under symmetry, however they were reached. */
export function gatherMoves(
  games: readonly OwnGame[],
  wrongMovesOf: (game: OwnGame) => readonly WrongMove[],
): RepeatedMove[] {
  const gathered = new Map<string, RepeatedMove>();
  for (const game of games) {
    for (const { number, position, color, move, best, loss, reasons } of wrongMovesOf(game)) {
      const key = keyOf(position, move);
      const first = { position, color, move, best, reasons, loss: 0, games: 0, found: [] };
      const entry: RepeatedMove = gathered.get(key) ?? first;
      entry.loss = roundScore(entry.loss + loss);
      entry.games = entry.found.push(occurrenceIn(game, number));
      gathered.set(key, entry);
    }
  }
  return [...gathered.values()];
}

/**
 * One key for all mirror images of a move in a position. Turning the move first leaves only one or
 * two boards to turn.
 */
function keyOf(position: string, move: string): string {
  const size = sizeOfPosition(position);
  const images = SYMMETRIES.map((symmetry) => transformMove(move, symmetry, size));
  const [least] = images.toSorted();
  const boards = SYMMETRIES.filter((symmetry) => images[symmetry] === least).map((symmetry) =>
    transformPosition(position, symmetry),
  );
  return least + boards.sort()[0];
}
