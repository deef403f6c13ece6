import { Game } from '../rules/index.ts';
import { drawPlace, type Random } from '../rules/random.ts';
import type { MoveBook, ScoredMove } from './types.ts';

/** Keeps a chance for a book move that takes all that is left of the budget. */
const LEAST_BOOK_WEIGHT = 0.25;

/** Picks among the book moves that lose no more than `budget` discs, preferring the better. */
export function pickWithin(moves: ScoredMove[], budget: number, random: Random): ScoredMove {
  const best = Math.max(...moves.map(({ score }) => score));
  const spare = moves.map(({ score }) => budget - (best - score));
  const weights = spare.map((discs) => (discs < 0 ? 0 : discs + LEAST_BOOK_WEIGHT));
  return moves[drawPlace(weights, random)];
}

/** The discs that the side to move has given up in the book. Read from the game, to survive undo. */
export function lostInBook(game: Game, book: MoveBook): number {
  const replay = new Game(game.start);
  let lost = 0;
  for (const { color, move } of game.history) {
    const known = color === game.turn ? book.moves(replay.position) : [];
    const played = known.find((entry) => entry.move === move);
    if (played) lost += known[0].score - played.score;
    replay.play(move);
  }
  return lost;
}
