// The user's rating is never stored. It is worked out from the results, so that those of two tabs,
// or of a backup, simply add up.
import { Glicko2 } from 'glicko2';
import * as v from 'valibot';

export const RATED_RESULT = v.object({
  time: v.number(),
  /** The opponent's rating. */
  opponent: v.pipe(v.number(), v.minValue(0), v.maxValue(4000)),
  score: v.picklist([0, 0.5, 1]),
});

export type RatedResult = v.InferOutput<typeof RATED_RESULT>;

/** The rating after one game. */
export interface RatingPoint extends RatedResult {
  /** The game's id under Games. */
  id: string;
  rating: number;
  /** What the game added to the rating. */
  change: number;
  /** Glicko's measure of doubt: a standard deviation, in points. */
  deviation: number;
}

const START = { rating: 1000, deviation: 300 };
/** An opponent plays at its rating only roughly. */
const OPPONENTS_DEVIATION = 60;

/** Glicko-2, with each game as a rating period of its own. The earliest game comes first. */
export function historyOf(results: ReadonlyMap<string, RatedResult>): RatingPoint[] {
  const points: RatingPoint[] = [];
  for (const [id, result] of [...results].sort(([, a], [, b]) => a.time - b.time)) {
    const before = points.at(-1) ?? START;
    const system = new Glicko2();
    const user = system.makePlayer(before.rating, before.deviation);
    const opponent = system.makePlayer(result.opponent, OPPONENTS_DEVIATION);
    system.updateRatings([[user, opponent, result.score]]);
    const rating = Math.round(user.getRating());
    points.push({ ...result, id, rating, change: rating - before.rating, deviation: user.getRd() });
  }
  return points;
}
