import { SIDES } from '../../rules/color.ts';
import { equivalentMoves } from '../equivalent.ts';
import { isMistake } from '../review/grade.ts';
import type { Ratings, SeenMove } from '../review/performance.ts';
import type { ReviewedMove } from '../review/types.ts';
import { chanceLost } from './chances.ts';

const MOST_KEY_MOVES = 3;
/** A mistake that cost less of a chance than this was made in a game already decided. */
const LEAST_COST = 0.04;
/**
 * A mistake is worth studying if a player rated `by` higher avoids it with at least `leastChance`.
 */
const STRONGER = { by: 200, leastChance: 0.2 };

/**
 * Marks the mistakes that each side could learn most from. Only those with a reason count. They rank
 * by the winning chances that they cost, times the chance that a stronger player does better.
 */
export function withKeyMoments(seen: readonly SeenMove[], ratings: Ratings): ReviewedMove[] {
  const lessons = seen
    .filter(({ reviewed: move }) => isMistake(move) && move.reasons.length + move.merits.length > 0)
    .map((each) => {
      const move = each.reviewed;
      const reach = chanceOfBetter(each, ratings[move.color] + STRONGER.by);
      return { move, reach, cost: chanceLost(move) };
    })
    .filter(({ cost, reach }) => cost >= LEAST_COST && reach >= STRONGER.leastChance)
    .sort((a, b) => b.cost * b.reach - a.cost * a.reach)
    .map(({ move }) => move);
  const keys = SIDES.flatMap((side) =>
    lessons.filter(({ color }) => color === side).slice(0, MOST_KEY_MOVES),
  );
  return seen.map(({ reviewed }) => ({ ...reviewed, key: keys.includes(reviewed) }));
}

/**
 * A review scores only the best move and the one played. Another counts as better if, to the
 * model's own short look, it is as good as the best and wins back half of the loss.
 */
function chanceOfBetter({ reviewed, prospect }: SeenMove, rating: number): number {
  const { position, move, best, loss } = reviewed;
  const look = (name: string): number => prospect.scores[prospect.moves.indexOf(name)];
  const least = Math.max(look(best), look(move) + loss / 2);
  const others = prospect.moves.filter((name) => look(name) >= least);
  return prospect.chanceOf([best, ...equivalentMoves(position, best), ...others], rating);
}
