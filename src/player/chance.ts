import { Game, indexToPos, parseSquare } from '../rules/index.ts';
import type { Random } from '../rules/random.ts';
import type { Limits, MoveBook, ScoredMove } from './types.ts';

/** How a weak level errs. Both are in discs of score, on 8×8. */
export interface Weakness {
  /** How much worse a move must look to be e times less likely. */
  readonly sloppiness: number;
  /** How much better a move looks for each disc that it turns. */
  readonly greed: number;
}

/** For levels 1 and up. */
const WEAKNESSES: readonly Weakness[] = [
  { sloppiness: 10, greed: 10 },
  { sloppiness: 7, greed: 4 },
  { sloppiness: 5, greed: 2 },
  { sloppiness: 3.5, greed: 0.8 },
  { sloppiness: 2.4, greed: 0 },
  { sloppiness: 1.4, greed: 0 },
  { sloppiness: 0.8, greed: 0 },
  { sloppiness: 0.4, greed: 0 },
];
/** A move that looks worse than the best by this many times the sloppiness is never played. */
const WORST_SLIP = 2.5;
/** Keeps a chance for a book move that takes all that is left of the budget. */
const LEAST_BOOK_WEIGHT = 0.25;

/** How a player with these limits errs on a board of this size, unless it always plays its best. */
export function weaknessOf({ level, depth }: Limits, size: number): Weakness | undefined {
  const weakness = level === undefined || depth !== undefined ? undefined : WEAKNESSES[level - 1];
  // Moves turn more discs on a larger board, and their scores lie further apart.
  return weakness && { ...weakness, sloppiness: (weakness.sloppiness * size) / 8 };
}

/** The most discs that such a player ever gives up on a move, if there is a limit. */
export function worstLossOf({ sloppiness, greed }: Weakness): number | undefined {
  return greed === 0 ? WORST_SLIP * sloppiness : undefined;
}

/** Errs as a person does: for the sake of discs, or by a little, but never absurdly. */
export function pickPlausible(
  game: Game,
  moves: ScoredMove[],
  { sloppiness, greed }: Weakness,
  random: Random,
): ScoredMove {
  const looks = moves.map(({ move, score }) => score + greed * discsTurned(game, move));
  const weightOf = (loss: number): number => Math.exp(-loss / sloppiness);
  return moves[draw(looks, WORST_SLIP * sloppiness, weightOf, random)];
}

function discsTurned({ board, turn }: Game, move: string): number {
  const square = parseSquare(move, board.size);
  return square === undefined ? 0 : board.countFlips(turn, indexToPos(board, square));
}

/** Picks among the book moves that lose no more than `budget` discs, preferring the better. */
export function pickWithin(moves: ScoredMove[], budget: number, random: Random): ScoredMove {
  const scores = moves.map(({ score }) => score);
  return moves[draw(scores, budget, (loss) => budget - loss + LEAST_BOOK_WEIGHT, random)];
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

/** Draws the place of one of `scores`, with a weight that depends on what it loses. */
function draw(
  scores: number[],
  maxLoss: number,
  weightOf: (loss: number) => number,
  random: Random,
): number {
  const best = Math.max(...scores);
  const weights = scores.map((score) => (best - score <= maxLoss ? weightOf(best - score) : 0));
  let remaining = random() * weights.reduce((a, b) => a + b);
  for (const [index, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining < 0) return index;
  }
  return scores.indexOf(best);
}
