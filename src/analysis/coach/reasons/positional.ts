// What the two moves themselves do differently: to the moves that each side has, to the corners
// beside them and to the regions that they go into.

import { type Color, EMPTY, PASS } from '../../../rules/index.ts';
import type { Grid } from './grid.ts';
import type { Finding, Reason } from './types.ts';
import { ENDING_SHARE, HORIZON, NEAR, type Role, type Variation } from './variation.ts';

type Finder = (played: Variation, best: Variation) => Finding | undefined;

/** The smallest differences between the two moves that count as a finding. */
const MORE_MOVES = 2;
const MORE_FRONTIER = 2;
const MORE_OPENED = 2;
const MORE_STABLE = 3;
const MORE_WALL = 3;
/** The discs that a quiet move turns touch at most this many empty squares. */
const QUIET_OPENS = 2;
/** With less of the board empty than this, nearly every move is quiet, and parity takes over. */
const MIDGAME_SHARE = 0.28;
/** With less of the board empty than this, good moves take C-squares as often as mistakes do. */
const EARLY_SHARE = 0.375;
const LARGEST_REGION = 6;

const FINDERS: readonly Finder[] = [
  quietTaken,
  quietGiven,
  missedQuiet,
  access,
  denies,
  takesFirst,
  gainsAccess,
  besideCorner,
  parity,
  evenRegion,
  lastMove,
  oddRegion,
  (played, best) => stable(played, best, 'opponent'),
  (played, best) => stable(played, best, 'mover'),
];
const MIDGAME_FINDERS: readonly Finder[] = [mobility, fewMoves, moreMoves, frontier, wall];

export function findPositional(played: Variation, best: Variation): Finding[] {
  const isEnding = played.grid(0).emptyShare() <= ENDING_SHARE;
  return [...FINDERS, ...(isEnding ? [] : MIDGAME_FINDERS)].flatMap(
    (find) => find(played, best) ?? [],
  );
}

/** A legal move that keeps away from the empty corners, and turns discs that are nearly shut in. */
function isQuiet(grid: Grid, color: Color, move: string): boolean {
  if (grid.emptyShare() < MIDGAME_SHARE || !grid.canPlay(color, move)) return false;
  if (grid.isCorner(move) || grid.emptyCornerBeside(move)) return false;
  return grid.openedBy(color, move).length <= QUIET_OPENS;
}

/** The opponent's answer, with the two moves that end in it. */
function replyIn({ moves }: Variation): { square: string; line: string[] } | undefined {
  return moves[1] && moves[1] !== PASS ? { square: moves[1], line: moves.slice(0, 2) } : undefined;
}

function quietTaken(played: Variation, best: Variation): Finding | undefined {
  const reply = replyIn(played);
  if (reply?.square !== best.moves[0]) return undefined;
  return isQuiet(best.grid(0), best.mover, reply.square)
    ? { reason: { kind: 'quietTaken', ...reply } }
    : undefined;
}

function quietGiven(played: Variation, best: Variation): Finding | undefined {
  const reply = replyIn(played);
  if (!reply || reply.square === best.moves[0]) return undefined;
  const has = (one: Variation): boolean => isQuiet(one.grid(1), one.opponent, reply.square);
  return has(played) && !has(best) ? { reason: { kind: 'quietGiven', ...reply } } : undefined;
}

function missedQuiet(...both: [Variation, Variation]): Finding | undefined {
  const [{ mover }, { moves }] = both;
  const grid = both[0].grid(0);
  const [squares, fewer] = both.map((one) => grid.openedBy(mover, one.moves[0]));
  const counts = { played: squares.length, best: fewer.length };
  if (!isQuiet(grid, mover, moves[0]) || counts.played - counts.best < MORE_OPENED)
    return undefined;
  return {
    reason: { kind: 'missedQuiet', ...counts, squares },
    merit: { kind: 'quiet', ...counts, squares: grid.turnedBy(mover, moves[0]) },
    size: Math.sqrt(counts.played - counts.best),
  };
}

/** The opponent's answer, if the best move would have left it no way onto that square. */
function deniedReply(played: Variation, best: Variation): ReturnType<typeof replyIn> {
  const reply = replyIn(played);
  if (!reply || reply.square === best.moves[0]) return undefined;
  return best.grid(1).canPlay(best.opponent, reply.square) ? undefined : reply;
}

function access(played: Variation, best: Variation): Finding | undefined {
  const reply = deniedReply(played, best);
  if (!reply || played.grid(0).canPlay(played.opponent, reply.square)) return undefined;
  return { reason: { kind: 'access', ...reply } };
}

function denies(played: Variation, best: Variation): Finding | undefined {
  const reply = deniedReply(played, best);
  if (!reply || !played.grid(0).canPlay(played.opponent, reply.square)) return undefined;
  return { merit: { kind: 'denies', square: reply.square } };
}

/** The best move takes the square on which the opponent answers the move played. */
function takesFirst(played: Variation, best: Variation): Finding | undefined {
  const [square] = best.moves;
  const isWanted = played.moves[1] === square && played.grid(0).canPlay(played.opponent, square);
  return isWanted ? { merit: { kind: 'takesFirst', square } } : undefined;
}

/** The best move itself opens the way to the mover's next. */
function gainsAccess(played: Variation, best: Variation): Finding | undefined {
  const { mover, moves } = best;
  const square = moves[2];
  if (!square || !best.grid(1).canPlay(mover, square)) return undefined;
  const turns = [0, 1, 2].filter((turn) => turn <= played.moves.length);
  if (turns.some((turn) => played.grid(turn).canPlay(mover, square))) return undefined;
  return { merit: { kind: 'gainsAccess', square, bestLine: moves.slice(0, 3) } };
}

/** A move next to an empty corner. It counts double if its line goes on to lose that corner. */
function besideCorner(played: Variation, best: Variation): Finding | undefined {
  const [grid, [move]] = [played.grid(0), played.moves];
  const corner = grid.emptyCornerBeside(move);
  if (!corner || played.upTo('mover', corner) || grid.emptyCornerBeside(best.moves[0])) {
    return undefined;
  }
  // If the best line soon plays there too, or loses that corner too, the square is not the trouble.
  if (best.upTo('mover', move, NEAR) || best.upTo('opponent', corner, HORIZON)) return undefined;
  const size = played.upTo('opponent', corner) ? 2 : 1;
  if (!grid.edgeOf(move)) return { reason: { kind: 'xSquare', corner }, size };
  // Only a C-square that stands alone on its edge tells a mistake from a good move.
  const isAlone = grid.besideOnEdge(move).every((disc) => disc === EMPTY);
  return isAlone && grid.emptyShare() > EARLY_SHARE
    ? { reason: { kind: 'cSquare', corner }, size }
    : undefined;
}

/** The small region that a variation's first move goes into. */
function regionOf(variation: Variation): string[] | undefined {
  const squares = variation.grid(0).region(variation.moves[0]);
  return squares.length >= 2 && squares.length <= LARGEST_REGION ? squares : undefined;
}

/** The moves as far as the last one into a region, if this side makes it. */
function filledBy(
  variation: Variation,
  role: Role,
  region: readonly string[],
  plies = Infinity,
): string[] | undefined {
  const turns = region.map((square) => variation.moves.indexOf(square));
  if (turns.includes(-1)) return undefined;
  return variation.upTo(role, variation.moves[Math.max(...turns)], plies);
}

function parity(played: Variation, best: Variation): Finding | undefined {
  for (const squares of [regionOf(played), regionOf(best)]) {
    const line = squares && filledBy(played, 'opponent', squares, HORIZON);
    const bestLine = squares && filledBy(best, 'mover', squares, HORIZON);
    if (line && bestLine) return { reason: { kind: 'parity', squares, line, bestLine } };
  }
  return undefined;
}

/** Whoever goes first into an even region leaves its last move to the other side. */
function evenRegion(played: Variation, best: Variation): Finding | undefined {
  const [squares, other] = [played, best].map((one) => one.grid(0).region(one.moves[0]));
  if (!regionOf(played) || squares.length % 2 === 1 || other.length % 2 === 0) return undefined;
  return filledBy(played, 'opponent', squares) && !filledBy(best, 'opponent', squares)
    ? { reason: { kind: 'evenRegion', squares } }
    : undefined;
}

function lastMove(played: Variation, best: Variation): Finding | undefined {
  const squares = best.grid(0).region(best.moves[0]);
  const bestLine = squares.length <= NEAR && filledBy(best, 'mover', squares, NEAR);
  return bestLine && filledBy(played, 'opponent', squares)
    ? { merit: { kind: 'lastMove', squares, bestLine } }
    : undefined;
}

function oddRegion(played: Variation, best: Variation): Finding | undefined {
  const squares = regionOf(best);
  if (!squares || squares.length % 2 === 0 || squares.includes(played.moves[0])) return undefined;
  const isEven = played.grid(0).region(played.moves[0]).length % 2 === 0;
  return isEven && filledBy(best, 'mover', squares) && !lastMove(played, best)
    ? { merit: { kind: 'oddRegion', squares } }
    : undefined;
}

/** A side's anchored discs at one distance along both variations, if the difference lasts. */
function stable(played: Variation, best: Variation, role: Role): Finding | undefined {
  const shared = Math.min(played.moves.length, best.moves.length);
  const anchored = (turns: number): string[][] =>
    [played, best].map((one) => one.grid(Math.min(turns, shared)).anchoredDiscs(one[role]));
  const harm = (turns: number): number => {
    const [after, afterBest] = anchored(turns);
    return (after.length - afterBest.length) * (role === 'opponent' ? 1 : -1);
  };
  const size = Math.min(harm(HORIZON), harm(HORIZON + 2));
  const turns = [1, 2, 3, 4, 5, HORIZON].find((turns) => harm(turns) >= MORE_STABLE);
  if (size < MORE_STABLE || !turns) return undefined;
  const [after, afterBest] = anchored(turns);
  const [line, bestLine] = [played, best].map(({ moves }) =>
    moves.slice(0, Math.min(turns, shared)),
  );
  const values = { played: after.length, best: afterBest.length, line, bestLine };
  if (role === 'opponent') return { reason: { kind: 'stable', ...values, squares: after }, size };
  return {
    reason: { kind: 'missedStable', ...values, squares: afterBest },
    merit: { kind: 'gainsStable', ...values, squares: afterBest },
    size,
  };
}

/** A ratio and not a difference, since an extra move matters most to a side that has few. */
function ratioOfMoves(more: number, fewer: number): number {
  return Math.log2((more + 1) / (fewer + 1));
}

function mobility(...both: [Variation, Variation]): Finding | undefined {
  const [played, best] = both.map((one) => one.choices(1).length);
  if (played - best < MORE_MOVES) return undefined;
  return {
    reason: { kind: 'mobility', played, best },
    merit: { kind: 'limitsMoves', played, best },
    size: ratioOfMoves(played, best),
  };
}

/**
 * A count at the first of `turns` where it differs by `least` against the move played. Its size is
 * the mean over all of them, so that a difference that does not last is worth little.
 */
function lasting(
  both: [Variation, Variation],
  turns: readonly number[],
  count: (variation: Variation, turns: number) => number,
  harm: (played: number, best: number) => { size: number; isClear: boolean },
): { values: Omit<Reason & { kind: 'fewMoves' }, 'kind'>; size: number } | undefined {
  const points = turns
    .filter((turn) => both.every(({ moves }) => turn <= moves.length))
    .map((turn) => {
      const [played, best] = both.map((one) => count(one, turn));
      const [line, bestLine] = both.map(({ moves }) => moves.slice(0, turn));
      return { values: { played, best, line, bestLine }, ...harm(played, best) };
    });
  const size = points.reduce((sum, point) => sum + point.size, 0) / points.length;
  const first = points.find(({ isClear }) => isClear);
  return first && size > 0 ? { values: first.values, size } : undefined;
}

const countMoves = (variation: Variation, turns: number): number => variation.choices(turns).length;

function fewMoves(...both: [Variation, Variation]): Finding | undefined {
  const found = lasting(both, [2, 4], countMoves, (played, best) => ({
    size: ratioOfMoves(best, played),
    isClear: best - played >= MORE_MOVES,
  }));
  if (!found) return undefined;
  const { values, size } = found;
  return {
    reason: { kind: 'fewMoves', ...values },
    merit: { kind: 'keepsMoves', ...values },
    size,
  };
}

function moreMoves(...both: [Variation, Variation]): Finding | undefined {
  const found = lasting(both, [3, 5], countMoves, (played, best) => ({
    size: ratioOfMoves(played, best),
    isClear: played - best >= MORE_MOVES,
  }));
  return found && { reason: { kind: 'moreMoves', ...found.values }, size: found.size };
}

/** The mover's frontier discs, once the opponent has answered. */
function wall(...both: [Variation, Variation]): Finding | undefined {
  const frontierOf = (one: Variation, turns: number): string[] =>
    one.grid(turns).frontier(one.mover);
  const found = lasting(
    both,
    [2, 4],
    (one, turns) => frontierOf(one, turns).length,
    (played, best) => ({ size: played - best, isClear: played - best >= MORE_WALL }),
  );
  if (!found) return undefined;
  const squares = frontierOf(both[0], found.values.line.length);
  return { reason: { kind: 'wall', ...found.values, squares }, size: found.size };
}

function frontier(...both: [Variation, Variation]): Finding | undefined {
  const [squares, fewer] = both.map((one) =>
    one
      .grid(0)
      .turnedBy(one.mover, one.moves[0])
      .filter((disc) => one.grid(1).emptiesBeside(disc).length > 0),
  );
  const [played, best] = [squares.length, fewer.length];
  if (played - best < MORE_FRONTIER) return undefined;
  return { reason: { kind: 'frontier', played, best, squares }, size: played - best };
}
