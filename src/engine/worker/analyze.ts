// One whole search on the leading thread: its passes, its clock and its reports.
import { roundScore } from '../../rules/score.ts';
import { makeSquare, PASS } from '../../rules/square.ts';
import { type Bitboards, CONFIDENCE, DISC, type Kernel } from '../kernel.ts';
import type { Analysis, Progress, ScoredMove } from '../types.ts';
import { afterPass, canMove, isOver, movesOf } from './bitboards.ts';
import { expectedLine, provedLine } from './line.ts';
import { type Limits, planPasses } from './plan.ts';
import { Root, type RootMove } from './root.ts';

const SECONDS_BETWEEN_REPORTS = 0.2;
/** The rest of the time is for winding down and answering. */
const SEARCHING_SHARE = 0.97;
/** A pass that starts after this share of the time would seldom get far enough to matter. */
const LAST_START_SHARE = 0.6;

export interface SearchRequest {
  readonly position: Bitboards;
  readonly limits: Limits;
  /** How many of the best moves to score, if not all. */
  readonly wanted?: number;
  readonly only?: readonly number[];
  readonly keepTable: boolean;
  readonly reports: boolean;
}

export type Findings = Omit<Analysis, 'position'>;

function describe(kernel: Kernel, move: RootMove, pv: string[]): ScoredMove {
  return {
    move: makeSquare(move.square),
    score: roundScore(move.score / DISC),
    kind: move.isProved || isOver(kernel, move.child) ? 'exact' : 'search',
    depth: move.depth,
    pv,
  };
}

/** The opponent's best move, as the pass that leads to it. */
function asPass({ score, kind, depth, pv }: ScoredMove): ScoredMove {
  return { move: PASS, score: 0 - score, kind, depth, pv: [PASS, ...pv] };
}

/** `onPoll` is given the function that the kernel must call now and then, to learn when to stop. */
export function analyze(
  kernel: Kernel,
  { position, limits, only, keepTable, reports, ...request }: SearchRequest,
  report: (progress: Progress) => void,
  onPoll: (poll: () => boolean) => void,
): Findings {
  if (isOver(kernel, position)) return { moves: [], nodes: 0, seconds: 0 };
  const start = performance.now();
  const firstNode = kernel.totalNodes();
  const seconds = (): number => (performance.now() - start) / 1000;
  const time = limits.time ?? Infinity;

  const mustPass = !canMove(kernel, position);
  const mover = mustPass ? afterPass(position) : position;
  const wanted = mustPass ? 1 : (request.wanted ?? Infinity);
  const squares = movesOf(kernel, mover).filter((square) => only?.includes(square) ?? true);
  const root = new Root(kernel, mover, squares);
  const passes = planPasses(limits, root.empties);
  let [pass] = passes;

  function findings(lineOf: (move: RootMove) => string[]): Findings {
    const moves = root.moves
      .slice(0, wanted)
      .filter((move) => move.depth > 0)
      .map((move) => describe(kernel, move, lineOf(move)))
      .sort((a, b) => b.score - a.score);
    const nodes = kernel.totalNodes() - firstNode;
    return { moves: mustPass ? moves.map(asPass) : moves, nodes, seconds: seconds() };
  }

  let nextReport = SECONDS_BETWEEN_REPORTS / 2;
  onPoll(() => {
    const now = seconds();
    if (reports && now >= nextReport) {
      nextReport = now + SECONDS_BETWEEN_REPORTS;
      const confidence = CONFIDENCE[pass.selectivity];
      report({ ...findings((move) => expectedLine(kernel, move)), depth: pass.depth, confidence });
    }
    // The first pass always finishes, so that there is an answer.
    return pass !== passes[0] && now >= time * SEARCHING_SHARE;
  });

  kernel.beginSearch(keepTable);
  for (pass of passes) {
    // Scoring every move sorts them for the later passes.
    root.search(pass, pass === passes[0] && passes.length > 1 ? Infinity : wanted);
    if (kernel.wasStopped() || seconds() >= time * LAST_START_SHARE) break;
  }
  return findings((move) => (move.isProved ? provedLine : expectedLine)(kernel, move));
}
