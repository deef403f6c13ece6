// From what each square looks like to a position, with the help of the rules.

import { BLACK, Board, type Color, type Disc, EMPTY, opponent, WHITE } from '../rules/board.ts';
import { indexToPos } from '../rules/square.ts';
import { compareSquares, likeliest, oddsOf, weigh } from './compare.ts';
import { mean } from './perspective.ts';
import { colorGap, type Square } from './squares.ts';

export interface Judgement {
  readonly discs: Disc[];
  readonly turn: Color;
  /** Indexes of the squares in doubt. */
  readonly doubtful: number[];
  /** False for what is more likely another game, or a table. */
  readonly isReversi: boolean;
}

/** A square is in doubt below this chance. In a picture with many such, the rest are trusted less. */
const [SURE, SURE_WHEN_HARD] = [0.9, 0.97];
/** Colours closer than this are the same paint. */
const SAME_PAINT = 14;
/** A disc with more than this chance of being an empty square may be a hint for a move. */
const FAINT = 0.02;
/** How much less likely a square is if no game can lead to it. Set-up positions have such squares. */
const AGAINST_RULES = 0.04;

const where = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number[] =>
  items.flatMap((item, i) => (test(item, i) ? i : []));

export function judge(squares: readonly Square[]): Judgement {
  const compared = compareSquares(squares);
  const seen = compared.map(likeliest);
  const occupied = where(seen, (disc) => disc !== EMPTY);
  const joined = joinedToCentre(seen);
  const strays = occupied.filter((i) => !joined.has(i));
  const gaps = centreOf(seen).filter((i) => seen[i] === EMPTY);
  const breaches = occupied.length > 0 ? [...strays, ...gaps] : [];
  const odds = compared.map((own, i) =>
    breaches.includes(i) ? weigh(own, [1, 1, 1].with(seen[i], AGAINST_RULES)) : own,
  );
  const discs = odds.map(likeliest);
  const ghosts = findGhosts(squares, discs);
  for (const i of ghosts) discs[i] = EMPTY;
  const below = (chance: number): number[] =>
    where(discs, (disc, i) => Math.min(odds[i][disc], oddsOf(squares[i])[disc]) < chance);
  const isHard = below(SURE).length >= sizeOf(discs);
  const unsure = below(isHard ? SURE_WHEN_HARD : SURE);
  const covered = where(squares, ({ chances }) => chances.none > 0.5);

  const marked = where(squares, ({ chances }, i) => discs[i] === EMPTY && chances.marked > 0.5);
  const isGrid = mean(squares.map(({ chances }) => chances.none)) < 0.2;
  const clearStrays = strays.filter((i) => discs[i] !== EMPTY);
  const isGame = gaps.length <= 1 && clearStrays.length <= occupied.length / 3;
  const isBare = occupied.length === 0 && marked.length < sizeOf(discs) && isEvenGreen(squares);
  return {
    discs,
    turn: guessTurn(discs, [...marked, ...ghosts]),
    doubtful: [...new Set([...unsure, ...covered, ...breaches, ...oddOnesOut(squares, discs)])],
    isReversi: isGrid && (isGame || isBare),
  };
}

const sizeOf = (discs: readonly Disc[]): number => Math.sqrt(discs.length);

function centreOf(discs: readonly Disc[]): number[] {
  const size = sizeOf(discs);
  const first = (size / 2 - 1) * (size + 1);
  return [first, first + 1, first + size, first + size + 1];
}

/** Every disc of a real game touches the centre, by way of other discs. */
function joinedToCentre(discs: readonly Disc[]): Set<number> {
  const size = sizeOf(discs);
  const touch = (a: number, b: number): boolean =>
    Math.abs((a % size) - (b % size)) <= 1 &&
    Math.abs(Math.floor(a / size) - Math.floor(b / size)) <= 1;
  const joined = new Set(centreOf(discs).filter((i) => discs[i] !== EMPTY));
  for (const from of joined)
    for (const i of where(discs, (disc, to) => disc !== EMPTY && touch(from, to))) joined.add(i);
  return joined;
}

/** Whether all squares are one even green, which is all that tells an empty board from a table. */
function isEvenGreen(squares: readonly Square[]): boolean {
  const size = Math.sqrt(squares.length);
  const isGreen = ({ color: [red, green, blue] }: Square): boolean =>
    green > 1.15 * red && green > blue;
  const steps = squares.slice(size).map((square, i) => colorGap(square, squares[i]));
  return squares.every(isGreen) && mean(steps) < SAME_PAINT;
}

function movesOf(discs: readonly Disc[], color: Color): number[] {
  const board = Board.from(discs);
  return where(discs, (_, i) => board.canFlip(color, indexToPos(board, i)));
}

/** Hints that are drawn as discs of a third colour, and that stand on exactly one side's moves. */
function findGhosts(squares: readonly Square[], discs: readonly Disc[]): number[] {
  const occupied = where(discs, (disc) => disc !== EMPTY);
  for (const sample of occupied) {
    const alike = occupied.filter((i) => colorGap(squares[i], squares[sample]) < SAME_PAINT);
    const others = occupied.filter((i) => !alike.includes(i));
    const isApart = others.every((i) => colorGap(squares[i], squares[sample]) > 2 * SAME_PAINT);
    // On a full board nearly any few discs would pass for moves, so these must look faint too.
    const isFaint = mean(alike.map((i) => oddsOf(squares[i])[EMPTY])) > FAINT;
    if (!isApart || !isFaint) continue;
    const rest = discs.map((disc, i) => (alike.includes(i) ? EMPTY : disc));
    const areMoves = (color: Color): boolean => `${movesOf(rest, color)}` === `${alike}`;
    if (alike.length > 1 && (areMoves(BLACK) || areMoves(WHITE))) return alike;
  }
  return [];
}

/** Discs whose colour is nearer to the other side's than to any of their own side's. */
function oddOnesOut(squares: readonly Square[], discs: readonly Disc[]): number[] {
  return where(discs, (disc, i) => {
    if (disc === EMPTY) return false;
    const gapsTo = (color: Disc): number[] =>
      where(discs, (other, j) => other === color && j !== i).map((j) =>
        colorGap(squares[i], squares[j]),
      );
    const own = gapsTo(disc);
    return own.length > 0 && Math.min(...gapsTo(opponent(disc))) < Math.min(...own);
  });
}

/** The side whose moves are marked, or else the side to move if nobody has passed. */
function guessTurn(discs: readonly Disc[], marked: readonly number[]): Color {
  const byCount = discs.filter((disc) => disc !== EMPTY).length % 2 ? WHITE : BLACK;
  const [own, others] = [movesOf(discs, byCount), movesOf(discs, opponent(byCount))];
  const misfits = (moves: number[]): number =>
    moves.filter((i) => !marked.includes(i)).length +
    marked.filter((i) => !moves.includes(i)).length;
  const isShown = marked.length > 0 && misfits(others) < Math.min(misfits(own), others.length / 2);
  return isShown || (own.length === 0 && others.length > 0) ? opponent(byCount) : byCount;
}
