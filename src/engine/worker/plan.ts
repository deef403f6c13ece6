// Which iterations a search makes. Each orders the moves and sets the window for the next.
import { EXACT } from '../kernel/instance.ts';
import { DEFAULT_LEVEL } from '../levels.ts';
import type { AnalyzeOptions } from '../types.ts';

export type Limits = Pick<
  AnalyzeOptions,
  'level' | 'depth' | 'time' | 'usualTime' | 'exactEmpties'
>;

/** A depth that equals the number of empties reaches the end of the game. */
export interface Iteration {
  readonly depth: number;
  readonly selectivity: number;
  /** An estimate's main line is searched to the end once it gets to this many empties. */
  readonly lineEmpties?: number;
}

/** How far a search gets, which differs from one kind and board to another. */
export interface Reach {
  /** Whether it can prune on a guess. If not, every iteration has the selectivity `EXACT`. */
  readonly prunes: boolean;
  /** Whether a proof is so quick, whatever the limits, that it has no evaluation. */
  readonly alwaysSolves?: boolean;
  /** Solving, with the most pruning, costs about as much as searching this many plies less. */
  readonly solvingLead: number;
  /** Against the clock, estimates stop this many plies short of the end. Default: one more than that. */
  readonly timedLead?: number;
  /** The most empties at which a level proves the score. */
  provable(level: number): number;
  /** The nodes after which a level starts no deeper estimate, if its depth is not limit enough. */
  nodes?(level: number): number;
}

export interface Plan {
  readonly iterations: Iteration[];
  /** No iteration starts after this many nodes. */
  readonly nodes: number;
}

/** The selectivity that comes closest to a deep search in a given time. */
const MIDGAME_SELECTIVITY = 1;
/** Up to these depths a search is so quick that it can afford to prune less. */
const CAREFUL_DEPTHS = [
  { depth: 4, selectivity: EXACT },
  { depth: 8, selectivity: 3 },
];
/** The first level that solves with pruning before it can afford a proof. */
const SELECTIVE_LEVEL = 10;
/** From these numbers of empties, a proof is sped up by an iteration at each selectivity. */
const WARM_UPS = [
  { selectivity: 0, empties: 19 },
  { selectivity: 2, empties: 25 },
  { selectivity: 3, empties: 29 },
];

function estimateAt(depth: number): Iteration {
  const careful = CAREFUL_DEPTHS.find((limit) => depth <= limit.depth);
  if (careful) return { depth, selectivity: careful.selectivity };
  // The main line has few positions, so solving them costs less than the search that found them.
  const lineEmpties = Math.min(depth, 12 + Math.floor(depth / 12));
  return { depth, selectivity: MIDGAME_SELECTIVITY, lineEmpties };
}

function goalOfLevel(
  reach: Reach,
  level: number,
  empties: number,
  exactEmpties?: number,
): Iteration {
  const provable = reach.provable(level);
  if (empties <= provable) return { depth: empties, selectivity: EXACT };
  const solves = reach.prunes && level >= SELECTIVE_LEVEL && empties <= level + reach.solvingLead;
  if (!solves) return estimateAt(Math.min(level, empties - 1));
  // Two more empties cost about as much as one step of selectivity.
  const steps = Math.ceil((empties - Math.max(provable, exactEmpties ?? 0)) / 2);
  return { depth: empties, selectivity: Math.max(0, EXACT - 1 - steps) };
}

function goalOf(
  reach: Reach,
  { level, depth, time, exactEmpties }: Limits,
  empties: number,
): Iteration {
  const proof = { depth: empties, selectivity: EXACT };
  if (empties <= (exactEmpties ?? 0)) return proof;
  if (depth === undefined) {
    const isOpenEnded = level === undefined && time !== undefined;
    return isOpenEnded ? proof : goalOfLevel(reach, level ?? DEFAULT_LEVEL, empties, exactEmpties);
  }
  if (depth >= empties) return proof;
  // When a depth is given too, the level only decides from how many empties to solve.
  const ofLevel =
    level === undefined ? undefined : goalOfLevel(reach, level, empties, exactEmpties);
  return ofLevel?.depth === empties ? ofLevel : estimateAt(depth);
}

/** Estimates up to `last` plies, `step` apart. */
function deepening(last: number, step: number): Iteration[] {
  const iterations: Iteration[] = [];
  for (let depth = last; depth > 0; depth -= step) {
    iterations.unshift({ ...estimateAt(depth), selectivity: MIDGAME_SELECTIVITY });
  }
  return iterations;
}

function iterationsTo(
  goal: Iteration,
  reach: Reach,
  empties: number,
  mayStop: boolean,
): Iteration[] {
  // A search that may be cut off deepens in small steps, so that little work is lost.
  const step = mayStop ? 1 : 2;
  if (goal.depth < empties) return [...deepening(goal.depth - step, step), goal];

  const { solvingLead, timedLead = solvingLead + 1 } = reach;
  const depth = mayStop ? empties - timedLead : Math.floor((empties - solvingLead) * 0.7);
  const warmUps = (reach.prunes ? WARM_UPS : [])
    .filter(
      (iteration) =>
        iteration.selectivity < goal.selectivity &&
        empties >= iteration.empties - (mayStop ? 5 : 0),
    )
    .map(({ selectivity }) => ({ depth: empties, selectivity }));
  return [...deepening(Math.min(Math.max(depth, 1), empties - 1), step), ...warmUps, goal];
}

export function planSearch(reach: Reach, limits: Limits, empties: number): Plan {
  if (reach.alwaysSolves)
    return { iterations: [{ depth: empties, selectivity: EXACT }], nodes: Infinity };
  const goal = goalOf(reach, limits, empties);
  const isOfLevel = goal.depth < empties && limits.depth === undefined;
  const nodes = (isOfLevel ? reach.nodes?.(limits.level ?? DEFAULT_LEVEL) : undefined) ?? Infinity;
  const iterations = iterationsTo(
    goal,
    reach,
    empties,
    limits.time !== undefined || nodes < Infinity,
  );
  return {
    iterations: reach.prunes
      ? iterations
      : iterations.map(({ depth }) => ({ depth, selectivity: EXACT })),
    nodes,
  };
}
