import { PASS } from '../../../rules/index.ts';
import { EMPTY } from './grid.ts';
import { Line, type Role } from './line.ts';
import type { Reason } from './types.ts';

/** Says what one line has that the other has not, or nothing. */
type Finder = (played: Line, best: Line) => Reason | undefined;

/** The turns that a person can follow on the board. */
const HORIZON = 8;
/** A chance that was missed must be nearer than a threat. */
const NEAR = 4;
/** The least differences that are worth a word. */
const MORE_MOVES = 2;
const MORE_FRONTIER = 2;
const MORE_STABLE = 3;
/** A quiet move turns no more frontier discs than this. */
const QUIET = 2;
const LARGEST_REGION = 6;
/** Two moves fewer matter only to a side that has few. */
const FEWER_MOVES_RATIO = 1.4;
/** With less of the board empty than this, good moves take C-squares as often as mistakes do. */
const EARLY = 0.375;

/** The most telling first. */
const FINDERS: readonly Finder[] = [
  wipeout,
  missedWipeout,
  corner,
  missedCorner,
  xSquare,
  pass,
  parity,
  wedge,
  stable,
  missedStable,
  cSquare,
  mobility,
  frontier,
  fewMoves,
];

/** What goes wrong in the line that follows the move played, and not in the best line. */
export function findReasons(
  position: string,
  playedLine: readonly string[],
  bestLine: readonly string[],
): Reason[] {
  const [played, best] = [new Line(position, playedLine), new Line(position, bestLine)];
  return FINDERS.flatMap((find) => find(played, best) ?? []);
}

function wipesOut(line: Line, loser: Role): boolean {
  return line.grid(line.moves.length).discs(line.letter(loser)).length === 0;
}

function wipeout(played: Line, best: Line): Reason | undefined {
  if (!wipesOut(played, 'mover') || wipesOut(best, 'mover')) return undefined;
  return { kind: 'wipeout', line: [...played.moves] };
}

function missedWipeout(played: Line, best: Line): Reason | undefined {
  if (!wipesOut(best, 'opponent') || wipesOut(played, 'opponent')) return undefined;
  return { kind: 'missedWipeout', bestLine: [...best.moves] };
}

function corner(played: Line, best: Line): Reason | undefined {
  const corners = played.grid(0).emptyCorners();
  const lost = (line: Line, square: string, turns: number): string[] | undefined =>
    // A corner that is on offer is often left for later, as it will not go away.
    line.choices(1).includes(square) && !line.upTo('mover', square)
      ? [line.moves[0], square]
      : line.upTo('opponent', square, turns);
  const count = (line: Line): number => corners.filter((c) => lost(line, c, HORIZON)).length;
  if (count(played) <= count(best)) return undefined;
  const found = corners.flatMap((square) => {
    const line = lost(played, square, Math.max(2, best.sight(HORIZON)));
    return line && !lost(best, square, Infinity) ? { kind: 'corner' as const, square, line } : [];
  });
  return found.sort((a, b) => a.line.length - b.line.length)[0];
}

function missedCorner(played: Line, best: Line): Reason | undefined {
  const corners = played.grid(0).emptyCorners();
  const isMissed = (move: string): boolean => corners.includes(move) && !played.upTo('mover', move);
  const bestLine = best.until('mover', isMissed, played.sight(NEAR));
  if (!bestLine || corners.includes(played.moves[0])) return undefined;
  return { kind: 'missedCorner', square: bestLine[bestLine.length - 1], bestLine };
}

/** The empty corner that a line's first move touches, unless the mover goes on to take it. */
function riskedCorner(line: Line): string | undefined {
  const corner = line.grid(0).emptyCornerBeside(line.moves[0]);
  return corner && !line.upTo('mover', corner) ? corner : undefined;
}

function besideCorner(played: Line, best: Line, onEdge: boolean): string | undefined {
  const [grid, [move]] = [played.grid(0), played.moves];
  if (grid.isOnEdge(move) !== onEdge || grid.emptyCornerBeside(best.moves[0])) return undefined;
  const corner = riskedCorner(played);
  // If the best line soon plays there too, or loses that corner too, the square is not the trouble.
  const isShared = best.upTo('mover', move, NEAR) ?? best.upTo('opponent', corner ?? '', HORIZON);
  return isShared ? undefined : corner;
}

function xSquare(played: Line, best: Line): Reason | undefined {
  const corner = besideCorner(played, best, false);
  return corner ? { kind: 'xSquare', corner } : undefined;
}

/** Only one that stands alone on its edge tells a mistake from a good move. */
function cSquare(played: Line, best: Line): Reason | undefined {
  const corner = besideCorner(played, best, true);
  const grid = played.grid(0);
  const isRash = grid.emptyShare() > EARLY && grid.isBetweenOnEdge(played.moves[0], EMPTY);
  return corner && isRash ? { kind: 'cSquare', corner } : undefined;
}

function pass(played: Line, best: Line): Reason | undefined {
  const line = played.upTo('mover', PASS, best.sight(HORIZON));
  return line && !best.upTo('mover', PASS) ? { kind: 'pass', line } : undefined;
}

/** Looks at the regions that the two moves go into. */
function parity(played: Line, best: Line): Reason | undefined {
  for (const [move] of [played.moves, best.moves]) {
    const squares = played.grid(0).region(move);
    if (squares.length < 2 || squares.length > LARGEST_REGION) continue;
    const filledBy = (role: Role, line: Line): string[] | undefined =>
      line.until(role, (last, turns) => {
        const sofar = line.moves.slice(0, turns + 1);
        return squares.includes(last) && squares.every((square) => sofar.includes(square));
      });
    const [line, bestLine] = [filledBy('opponent', played), filledBy('mover', best)];
    if (line && bestLine) return { kind: 'parity', squares, line, bestLine };
  }
  return undefined;
}

/** Only a wedge beside an empty corner tells a mistake from a good move. */
function wedge(played: Line, best: Line): Reason | undefined {
  const wedged = (line: Line, turns: number): string[] | undefined =>
    line.until(
      'opponent',
      (move, before) => line.grid(before + 1).isBetweenOnEdge(move, line.letter('mover')),
      turns,
    );
  const line = wedged(played, best.sight(NEAR));
  if (!line || wedged(best, Infinity)) return undefined;
  const square = line[line.length - 1];
  return played.grid(0).emptyCornerBeside(square) ? { kind: 'wedge', square, line } : undefined;
}

/** Compares a side's anchored discs at the same distance along both lines. */
function compareStable(played: Line, best: Line, role: Role): Reason | undefined {
  const turns = Math.min(HORIZON, played.moves.length, best.moves.length);
  const [after, afterBest] = [played, best].map((line) =>
    line.grid(turns).anchoredDiscs(line.letter(role)),
  );
  const [more, fewer] = role === 'opponent' ? [after, afterBest] : [afterBest, after];
  if (more.length - fewer.length < MORE_STABLE) return undefined;
  return {
    kind: role === 'opponent' ? 'stable' : 'missedStable',
    played: after.length,
    best: afterBest.length,
    squares: more,
    line: played.moves.slice(0, turns),
    bestLine: best.moves.slice(0, turns),
  };
}

function stable(played: Line, best: Line): Reason | undefined {
  return compareStable(played, best, 'opponent');
}

function missedStable(played: Line, best: Line): Reason | undefined {
  return compareStable(played, best, 'mover');
}

function mobility(...lines: [Line, Line]): Reason | undefined {
  const [played, best] = lines.map((line) => line.choices(1).length);
  return played - best >= MORE_MOVES ? { kind: 'mobility', played, best } : undefined;
}

function fewMoves(...lines: [Line, Line]): Reason | undefined {
  if (lines.some(({ moves }) => moves.length < 2)) return undefined;
  const [played, best] = lines.map((line) => line.choices(2).length);
  const [line, bestLine] = lines.map(({ moves }) => moves.slice(0, 2));
  if (best - played < MORE_MOVES || best < FEWER_MOVES_RATIO * played) return undefined;
  return { kind: 'fewMoves', played, best, line, bestLine };
}

function frontier(...lines: [Line, Line]): Reason | undefined {
  const [squares, quiet] = lines.map((line) => {
    const [before, after] = [0, 1].map((turns) => line.grid(turns).discs(line.letter('opponent')));
    return before.filter((disc) => !after.includes(disc) && line.grid(1).touchesEmpty(disc));
  });
  if (quiet.length > QUIET || squares.length - quiet.length < MORE_FRONTIER) return undefined;
  return { kind: 'frontier', played: squares.length, best: quiet.length, squares };
}
