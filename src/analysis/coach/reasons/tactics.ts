// What a side does within a few moves of one variation, and not in the other. Done by the opponent
// after the move played it is a reason; done by the mover after the best move, a merit.

import { EMPTY, opponent, PASS } from '../../../rules/index.ts';
import type { Finding } from './types.ts';
import { ENDING_SHARE, HORIZON, NEAR, type Role, type Variation } from './variation.ts';

/** The squares that show a tactic, if the move at this turn is one. */
type Tactic = (variation: Variation, turn: number) => string[] | undefined;

/** A move along an edge that opens more squares than this costs as much as the tempo gains. */
const TEMPO_OPENS = 3;

/** A move between two of the other side's discs on an edge. */
const wedge: Tactic = (variation, turn) => {
  const square = variation.moves[turn];
  const beside = variation.grid(turn + 1).besideOnEdge(square);
  return beside.length > 0 && beside.every((disc) => disc === variation.colorAt(turn + 1))
    ? [square]
    : undefined;
};

/** An X-square that is safe, since the whole long diagonal between its empty corners is one colour. */
const diagonal: Tactic = (variation, turn) => {
  const [square, grid] = [variation.moves[turn], variation.grid(turn + 1)];
  const corner = grid.emptyCornerBeside(square);
  if (!corner || grid.edgeOf(square)) return undefined;
  const discs = grid.diagonalFrom(corner).filter((other) => grid.at(other) !== EMPTY);
  const isOwn = discs.every((disc) => grid.at(disc) === variation.colorAt(turn));
  return isOwn && !grid.canPlay(variation.colorAt(turn + 1), corner) ? discs : undefined;
};

/** The X-square by the gap of an unbalanced edge: the corner that it offers is answered by a wedge. */
const edgeAttack: Tactic = (variation, turn) => {
  const [square, grid] = [variation.moves[turn], variation.grid(turn + 1)];
  const corner = grid.emptyCornerBeside(square);
  if (!corner || grid.edgeOf(square)) return undefined;
  const held = (disc: string): boolean => grid.at(disc) === variation.colorAt(turn + 1);
  return grid
    .edgesFrom(corner)
    .filter((edge) => grid.at(edge[1]) === EMPTY && grid.at(edge[edge.length - 1]) === EMPTY)
    .map((edge) => edge.slice(2, -1))
    .find((discs) => discs.length > 1 && discs.every(held));
};

/** The last move of an exchange along an edge, which makes the other side move elsewhere. */
const tempo: Tactic = (variation, turn) => {
  const [square, color] = [variation.moves[turn], variation.colorAt(turn)];
  const [before, after] = [variation.grid(turn), variation.grid(turn + 1)];
  const edge = before.edgeOf(square);
  const exchange = variation.moves.slice(turn % 2, turn);
  if (variation.grid(0).emptyShare() <= ENDING_SHARE) return undefined;
  if (!edge || !exchange.every((move) => edge.includes(move))) return undefined;
  const isAlone = before.besideOnEdge(square).every((disc) => disc === EMPTY);
  if (isAlone || before.openedBy(color, square).length > TEMPO_OPENS) return undefined;
  if (edge.some((other) => after.canPlay(opponent(color), other))) return undefined;
  return edge.filter((other) => after.at(other) !== EMPTY);
};

/** A move that leaves the other side nothing but squares next to empty corners. */
const squeeze: Tactic = (variation, turn) => {
  const [grid, moves] = [variation.grid(turn + 1), variation.choices(turn + 1)];
  const isStuck = moves.length > 0 && moves.every((move) => grid.emptyCornerBeside(move));
  return isStuck && variation.grid(0).emptyShare() > ENDING_SHARE ? moves : undefined;
};

const TACTICS = [
  { tactic: diagonal, reason: 'diagonal', merit: 'takesDiagonal' },
  { tactic: edgeAttack, reason: 'unbalancedEdge', merit: 'attacksEdge' },
  { tactic: tempo, reason: 'tempo', merit: 'gainsTempo' },
  { tactic: squeeze, reason: 'noSafeMove', merit: 'squeezes' },
] as const;

export function* findTactics(played: Variation, best: Variation): Generator<Finding> {
  yield* findWipeouts(played, best);
  yield* findCorners(played, best);

  const passes = passOf('mover', played, best);
  if (passes) yield { reason: { kind: 'pass', line: passes } };
  const forced = passOf('opponent', best, played);
  if (forced) yield { merit: { kind: 'forcesPass', bestLine: forced } };

  const wedged = onlyIn(played, best, 'opponent', wedge);
  if (wedged) yield { reason: { kind: 'wedge', square: wedged.square, line: wedged.moves } };
  const wedging = onlyIn(best, played, 'mover', wedge);
  if (wedging) yield { merit: { kind: 'wedges', square: wedging.square, bestLine: wedging.moves } };

  for (const { tactic, reason, merit } of TACTICS) {
    const allowed = onlyIn(played, best, 'opponent', tactic);
    if (allowed) {
      const { moves, ...where } = allowed;
      yield { reason: { kind: reason, ...where, line: moves } };
    }
    const missed = onlyIn(best, played, 'mover', tactic);
    if (missed) {
      const { moves, ...where } = missed;
      yield { merit: { kind: merit, ...where, bestLine: moves } };
    }
  }
}

/** A side's first use of a tactic in one variation, unless the other has it too, soon after. */
function onlyIn(
  variation: Variation,
  other: Variation,
  role: Role,
  tactic: Tactic,
): { square: string; squares: string[]; moves: string[] } | undefined {
  for (const turn of variation.turnsOf(role, Math.max(2, other.comparableTurns(NEAR)))) {
    const squares = tactic(variation, turn);
    if (!squares) continue;
    if (other.turnsOf(role, turn + 3).some((later) => tactic(other, later))) return undefined;
    return { square: variation.moves[turn], squares, moves: variation.moves.slice(0, turn + 1) };
  }
  return undefined;
}

/** The moves as far as a side's first pass, if it does not pass in the other variation. */
function passOf(role: Role, variation: Variation, other: Variation): string[] | undefined {
  const firstPass = ({ moves }: Variation): number =>
    moves.findIndex((move, turn) => move === PASS && (turn % 2 === 0) === (role === 'mover'));
  const turn = firstPass(variation);
  if (turn < 0 || turn >= other.comparableTurns(HORIZON) || firstPass(other) >= 0) return undefined;
  return variation.moves.slice(0, turn + 1);
}

function* findWipeouts(played: Variation, best: Variation): Generator<Finding> {
  const wipesOut = (variation: Variation, loser: Role): boolean =>
    variation.grid().discs(variation[loser]).length === 0;
  if (wipesOut(played, 'mover') && !wipesOut(best, 'mover')) {
    yield { reason: { kind: 'wipeout', line: [...played.moves] } };
  }
  if (wipesOut(best, 'opponent') && !wipesOut(played, 'opponent')) {
    const bestLine = [...best.moves];
    yield { reason: { kind: 'missedWipeout', bestLine }, merit: { kind: 'takesAll', bestLine } };
  }
}

function* findCorners(played: Variation, best: Variation): Generator<Finding> {
  const corners = played.grid(0).emptyCorners();
  const shortest = (lines: (string[] | undefined)[]): string[] | undefined =>
    lines.filter((line) => line !== undefined).sort((a, b) => a.length - b.length)[0];
  const extra = (role: Role, variation: Variation, other: Variation): string[] | undefined => {
    const count = (one: Variation): number =>
      corners.filter((corner) => cornerLine(one, role, corner, HORIZON)).length;
    if (count(variation) <= count(other)) return undefined;
    const plies = Math.max(2, other.comparableTurns(HORIZON));
    const own = corners.filter((corner) => !cornerLine(other, role, corner, Infinity));
    return shortest(own.map((corner) => cornerLine(variation, role, corner, plies)));
  };

  const line = extra('opponent', played, best);
  if (line) yield { reason: { kind: 'corner', square: line[line.length - 1], line } };
  const bestLine = extra('mover', best, played);
  if (bestLine) {
    const won = { square: bestLine[bestLine.length - 1], bestLine };
    yield { reason: { kind: 'missedCorner', ...won }, merit: { kind: 'takesCorner', ...won } };
  }
}

/**
 * The moves by which a side gets a corner. One that is on offer is often left for later, as it will
 * not go away, so the line takes it as soon as it can be had for good.
 */
function cornerLine(
  variation: Variation,
  role: Role,
  corner: string,
  plies: number,
): string[] | undefined {
  const taken = variation.upTo(role, corner);
  if (variation.upTo(role === 'mover' ? 'opponent' : 'mover', corner)) return undefined;
  const turns = [...Array(Math.min(taken?.length ?? Infinity, variation.moves.length + 1)).keys()];
  const own = turns.filter((turn) => variation.colorAt(turn) === variation[role]);
  const lastClosed = own.findLast((turn) => !variation.grid(turn).canPlay(variation[role], corner));
  // The mover's first move is already chosen, so a corner that stays open is taken next time.
  const turn = own.find((turn) => turn > (lastClosed ?? (taken?.length === 1 ? -1 : 0)));
  return turn !== undefined && turn < plies
    ? [...variation.moves.slice(0, turn), corner]
    : undefined;
}
