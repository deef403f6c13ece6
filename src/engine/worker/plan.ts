// Which passes a search makes. Each orders the moves and sets the window for the next.
import { EXACT } from '../kernel.ts';
import { DEFAULT_LEVEL } from '../levels.ts';
import type { AnalyzeOptions } from '../types.ts';

export type Limits = Pick<AnalyzeOptions, 'level' | 'depth' | 'time' | 'exactEmpties'>;

/** A depth that equals the number of empties reaches the end of the game. */
export interface Pass {
  readonly depth: number;
  readonly selectivity: number;
}

/** The selectivity that comes closest to a deep search in a given time. */
const MIDGAME_SELECTIVITY = 1;
/** Up to these depths a search is so quick that it can afford to prune less. */
const CAREFUL_DEPTHS = [
  { depth: 4, selectivity: EXACT },
  { depth: 8, selectivity: 3 },
];
/** Solving, with the most pruning, costs about as much as searching this many plies less. */
const SOLVING_LEAD = 10;
/** The first level that solves with pruning before it can afford a proof. */
const SELECTIVE_LEVEL = 10;
/** From these numbers of empties, a proof is sped up by a pass at each selectivity. */
const WARM_UPS = [
  { selectivity: 0, empties: 19 },
  { selectivity: 2, empties: 25 },
  { selectivity: 3, empties: 29 },
];

function estimateAt(depth: number): Pass {
  const careful = CAREFUL_DEPTHS.find((limit) => depth <= limit.depth);
  return { depth, selectivity: careful?.selectivity ?? MIDGAME_SELECTIVITY };
}

function goalOfLevel(level: number, empties: number, exactEmpties?: number): Pass {
  const provable = Math.min(2 * level, 12 + Math.ceil(level / 2));
  if (empties <= provable) return { depth: empties, selectivity: EXACT };
  if (level < SELECTIVE_LEVEL || empties > level + SOLVING_LEAD) return estimateAt(level);
  // Two more empties cost about as much as one step of selectivity.
  const steps = Math.ceil((empties - Math.max(provable, exactEmpties ?? 0)) / 2);
  return { depth: empties, selectivity: Math.max(0, EXACT - 1 - steps) };
}

function goalOf({ level, depth, time, exactEmpties }: Limits, empties: number): Pass {
  const proof = { depth: empties, selectivity: EXACT };
  if (empties <= (exactEmpties ?? 0)) return proof;
  if (depth === undefined) {
    const isOpenEnded = level === undefined && time !== undefined;
    return isOpenEnded ? proof : goalOfLevel(level ?? DEFAULT_LEVEL, empties, exactEmpties);
  }
  if (depth >= empties) return proof;
  // Beside a depth, a level only says when to solve.
  const ofLevel = level === undefined ? undefined : goalOfLevel(level, empties, exactEmpties);
  return ofLevel?.depth === empties ? ofLevel : estimateAt(depth);
}

/** Estimates up to `last` plies, `step` apart. */
function deepening(last: number, step: number): Pass[] {
  const passes: Pass[] = [];
  for (let depth = last; depth > 0; depth -= step) {
    passes.unshift({ depth, selectivity: MIDGAME_SELECTIVITY });
  }
  return passes;
}

export function planPasses(limits: Limits, empties: number): Pass[] {
  const goal = goalOf(limits, empties);
  // Against the clock any pass may be the last, so the steps are small.
  const isTimed = limits.time !== undefined;
  const step = isTimed ? 1 : 2;
  if (goal.depth < empties) return [...deepening(goal.depth - step, step), goal];

  const depth = isTimed ? empties - SOLVING_LEAD - 1 : Math.floor((empties - SOLVING_LEAD) * 0.7);
  const warmUps = WARM_UPS.filter(
    (pass) => pass.selectivity < goal.selectivity && empties >= pass.empties - (isTimed ? 5 : 0),
  ).map(({ selectivity }) => ({ depth: empties, selectivity }));
  return [...deepening(Math.min(Math.max(depth, 1), empties - 1), step), ...warmUps, goal];
}
