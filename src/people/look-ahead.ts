// What a person might see by looking a few moves ahead: alpha-beta on the model's own evaluation.
// The engine's search would need its 4 MB of weights, and a thread.
import { DISC, PATTERNS, tableStart } from './patterns.ts';
import type { Side, Sketch } from './sketch.ts';

const MIDDLES = Int32Array.from(PATTERNS, ({ middle }) => middle);
const BEYOND = 100_000;
/** For each depth, the square that was last found best there. Trying it first saves time. */
const killers = new Int32Array(16);

function evaluate({ size, empties, sums }: Sketch, values: Int8Array, side: Side): number {
  const start = tableStart(size, empties);
  let score = 0;
  for (let i = 0; i < MIDDLES.length; i++)
    score += values[start + MIDDLES[i] + Math.imul(side, sums[i])];
  return score;
}

function search(
  sketch: Sketch,
  values: Int8Array,
  side: Side,
  depth: number,
  alpha: number,
  beta: number,
  afterPass = false,
): number {
  const { cells, open, empties } = sketch;
  if (empties === 0) return DISC * side * sketch.lead;
  if (depth === 0) return evaluate(sketch, values, side);
  const killer = killers[depth];
  let best = -BEYOND;
  for (let i = -1; i < open.length && best < beta; i++) {
    const pos = i < 0 ? killer : open[i];
    if (cells[pos] !== 0 || (i >= 0 && pos === killer)) continue;
    const count = sketch.play(side, pos);
    if (count === 0) continue;
    const score =
      depth === 1 && empties > 1
        ? -evaluate(sketch, values, -side)
        : -search(sketch, values, -side, depth - 1, -beta, -Math.max(alpha, best));
    sketch.undo(pos, count);
    if (score <= best) continue;
    best = score;
    killers[depth] = pos;
  }
  if (best > -BEYOND) return best;
  if (!afterPass) return -search(sketch, values, -side, depth, -beta, -alpha, true);
  return DISC * side * (sketch.lead + Math.sign(sketch.lead) * empties);
}

/** The worth in discs of the move that side 1 has just played, looking `plies` further. */
export function lookAhead(sketch: Sketch, values: Int8Array, plies: number): number {
  return -search(sketch, values, -1, plies, -BEYOND, BEYOND) / DISC;
}
