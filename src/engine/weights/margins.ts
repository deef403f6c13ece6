// How far a search's score tends to be from the perfect-play score. Weights carry a table of this,
// with a row for each number of empties: a column for each depth, then one for each selectivity of
// a search to the end of the game.

import { EXACT } from '../kernel/instance.ts';
import { narrowing, widening } from '../widening.ts';

export type Margins = Uint8Array;

/** What a score came from. A depth that equals the number of empties reaches the end of the game. */
export interface Effort {
  readonly empties: number;
  readonly depth: number;
  readonly selectivity: number;
  /** The main line was searched to the end if it got to this many empties. */
  readonly lineEmpties?: number;
}

const ROWS = 64;
const COLUMNS = 32;
/** Deeper searches share this depth's column. */
const LAST_DEPTH = COLUMNS - EXACT;
const STEPS_IN_A_DISC = 8;
const MOST_STEPS = 255;
/** The table is for searches whose main line ends in an evaluation. Those that solve it err less. */
const SHARE_WITH_SOLVED_LINE = 0.85;

function cellOf({ empties, depth, selectivity }: Effort): number {
  const column = depth >= empties ? LAST_DEPTH + selectivity : Math.min(depth, LAST_DEPTH) - 1;
  return empties * COLUMNS + column;
}

/** The margin in discs of an estimated score, to one decimal. It is never 0, which means a proof. */
export function marginOf(margins: Margins, effort: Effort, score: number): number {
  const { empties, depth, lineEmpties = 0 } = effort;
  const share = empties - depth < lineEmpties ? SHARE_WITH_SOLVED_LINE : 1;
  const discs = (margins[cellOf(effort)] / STEPS_IN_A_DISC) * widening(score) * share;
  return Math.max(Math.round(10 * discs), 1) / 10;
}

/** The table of a function that gives a level position's margin in discs. */
export function tabulateMargins(marginAt: (effort: Effort) => number): Margins {
  const margins = new Uint8Array(ROWS * COLUMNS);
  const fill = (effort: Effort): void => {
    margins[cellOf(effort)] = Math.min(Math.round(marginAt(effort) * STEPS_IN_A_DISC), MOST_STEPS);
  };
  for (let empties = 1; empties < ROWS; empties++) {
    for (let depth = 1; depth < empties && depth <= LAST_DEPTH; depth++) {
      fill({ empties, depth, selectivity: 0 });
    }
    for (let selectivity = 0; selectivity < EXACT; selectivity++) {
      fill({ empties, depth: empties, selectivity });
    }
  }
  return margins;
}

/**
 * Margins for weights that carry none, given their evaluation's standard deviation near the end in
 * discs. The curve is the one that trained weights follow: narrower with depth, and in the opening.
 */
export function assumedMargins(deviation: number): Margins {
  return tabulateMargins(({ empties, depth, selectivity }) => {
    if (depth >= empties) return (0.3 * deviation) / (1 + selectivity);
    const ofStage = Math.min(1, Math.max(0.5, 1.6 - empties / 42));
    return 1.15 * deviation * ofStage * narrowing(depth);
  });
}
