import { Game } from '../rules/index.ts';
import type { Random } from '../rules/random.ts';
import type { Limits, MoveBook, ScoredMove } from './types.ts';

/** For levels 1 and up: how many discs worse a move must look to be e times less likely. */
const SLOPPINESS = [22, 12, 7, 4, 2.4, 1.4, 0.8, 0.4];
/** A move that looks worse than the best by this many times the sloppiness is never played. */
const WORST_SLIP = 2.5;
/** Keeps a chance for a book move that takes all that is left of the budget. */
const LEAST_BOOK_WEIGHT = 0.25;

/** How carelessly a player with these limits chooses; 0 if it always plays its best. */
export function sloppinessOf({ level, depth }: Limits): number {
  return level === undefined || depth !== undefined ? 0 : (SLOPPINESS[level - 1] ?? 0);
}

/** Errs as a person does: often a little, seldom a lot, and never absurdly. */
export function pickPlausible(moves: ScoredMove[], sloppiness: number, random: Random): ScoredMove {
  return pick(moves, WORST_SLIP * sloppiness, (loss) => Math.exp(-loss / sloppiness), random);
}

/** Picks among the book moves that lose no more than `budget` discs, preferring the better. */
export function pickWithin(moves: ScoredMove[], budget: number, random: Random): ScoredMove {
  return pick(moves, budget, (loss) => budget - loss + LEAST_BOOK_WEIGHT, random);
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

/** Draws one of `moves`, which are best first, with a weight that depends on what it loses. */
function pick(
  moves: ScoredMove[],
  maxLoss: number,
  weightOf: (loss: number) => number,
  random: Random,
): ScoredMove {
  const losses = moves.map(({ score }) => moves[0].score - score);
  const weights = losses.filter((loss) => loss <= maxLoss).map(weightOf);
  let remaining = random() * weights.reduce((a, b) => a + b);
  for (const [index, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining < 0) return moves[index];
  }
  return moves[0];
}
