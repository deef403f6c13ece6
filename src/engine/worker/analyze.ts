// One whole search on the leading thread: its iterations, its clock and its reports.
import { roundScore } from '../../rules/score.ts';
import { makeSquare, PASS } from '../../rules/square.ts';
import { CONFIDENCE, DISC, EXACT } from '../kernel/instance.ts';
import type { Analysis, Progress, ScoredMove } from '../types.ts';
import { expectedLine, provedLine } from './line.ts';
import { Pace } from './pace.ts';
import { type Limits, planSearch } from './plan.ts';
import { Root, type RootMove } from './root.ts';
import { canMove, isOver, type Searcher } from './searcher.ts';

const SECONDS_BETWEEN_REPORTS = 0.2;

export interface SearchRequest {
  readonly position: string;
  readonly limits: Limits;
  /** How many of the best moves to score, if not all. */
  readonly wanted?: number;
  /** Scores only the moves that lose at most this many discs. */
  readonly within?: number;
  readonly only?: readonly number[];
  readonly keepTable: boolean;
  readonly reports: boolean;
}

export type Findings = Omit<Analysis, 'position'>;

function describe<P>(
  searcher: Searcher<P>,
  empties: number,
  move: RootMove<P>,
  pv: string[],
): ScoredMove {
  const score = roundScore(move.score / DISC);
  const isExact = move.isProved || isOver(searcher, move.child);
  return {
    move: makeSquare(move.square, searcher.size),
    score,
    margin: isExact ? 0 : searcher.marginOf({ empties, ...move.iteration }, score),
    kind: isExact ? 'exact' : 'search',
    depth: move.iteration.depth,
    pv,
  };
}

/** The opponent's best move, as the pass that leads to it. */
function asPass(reply: ScoredMove): ScoredMove {
  return { ...reply, move: PASS, score: 0 - reply.score, pv: [PASS, ...reply.pv] };
}

/** The evaluation in discs, for the side to move. A board too small to have one is solved. */
export function evaluate<P>(searcher: Searcher<P>, text: string): number {
  const position = searcher.read(text);
  const sign = canMove(searcher, position) ? 1 : -1;
  const mover = sign > 0 ? position : searcher.afterPass(position);
  const depth = searcher.reach.alwaysSolves ? searcher.countEmpties(mover) : 0;
  const infinite = searcher.size ** 2 * DISC + 1;
  searcher.begin(true);
  const score = searcher.search(mover, -infinite, infinite, { depth, selectivity: EXACT });
  return roundScore((sign * score) / DISC) || 0;
}

/** `onPoll` is given the function that the searcher must call now and then, to learn when to stop. */
export function analyze<P>(
  searcher: Searcher<P>,
  { limits, only, within, keepTable, reports, ...request }: SearchRequest,
  report: (progress: Progress) => void,
  onPoll: (poll: () => boolean) => void,
): Findings {
  const start = performance.now();
  const position = searcher.read(request.position);
  if (isOver(searcher, position)) return { moves: [], nodes: 0, seconds: 0 };
  const firstNode = searcher.totalNodes();
  const nodes = (): number => searcher.totalNodes() - firstNode;
  const seconds = (): number => (performance.now() - start) / 1000;
  const pace = new Pace(limits, searcher.reach);

  const mustPass = !canMove(searcher, position);
  const mover = mustPass ? searcher.afterPass(position) : position;
  const wanted = mustPass ? 1 : (request.wanted ?? Infinity);
  const squares = searcher.movesOf(mover).filter((square) => only?.includes(square) ?? true);
  const root = new Root(searcher, mover, squares);
  const { iterations, nodes: mostNodes } = planSearch(searcher.reach, limits, root.empties);
  let [iteration] = iterations;

  function findings(lineOf: (move: RootMove<P>) => string[]): Findings {
    const moves = root.moves
      .filter((move) => move.iteration.depth > 0)
      .slice(0, wanted)
      .map((move) => describe(searcher, root.empties, move, lineOf(move)))
      .sort((a, b) => b.score - a.score);
    const close = moves.filter(({ score }) => moves[0].score - score <= (within ?? Infinity));
    return { moves: mustPass ? close.map(asPass) : close, nodes: nodes(), seconds: seconds() };
  }

  let nextReport = SECONDS_BETWEEN_REPORTS / 2;
  onPoll(() => {
    const now = seconds();
    if (reports && now >= nextReport) {
      nextReport = now + SECONDS_BETWEEN_REPORTS;
      const confidence = CONFIDENCE[iteration.selectivity];
      report({
        ...findings((move) => expectedLine(searcher, move)),
        depth: iteration.depth,
        confidence,
      });
    }
    // The first iteration always finishes, so that there is an answer.
    return iteration !== iterations[0] && now >= pace.stop;
  });

  searcher.begin(keepTable);
  for (iteration of iterations) {
    // Scoring every move sorts them for the later iterations.
    if (iteration === iterations[0] && iterations.length > 1) root.search(iteration, Infinity);
    else if (within !== undefined && wanted > 1) root.searchWithin(iteration, within * DISC);
    else root.search(iteration, wanted);
    const lastStart = pace.lastStartAfter(root.takeSpending());
    if (searcher.wasStopped() || seconds() >= lastStart || nodes() >= mostNodes) break;
  }
  return findings((move) => (move.isProved ? provedLine : expectedLine)(searcher, move));
}
