// The network sees each square alone. Here the squares of one board are compared with each other.

import { BLACK, type Disc, EMPTY, WHITE } from '../rules/board.ts';
import { mean } from './perspective.ts';
import { colorGap, lightnessOf, lookGap, type Square } from './squares.ts';

/** The chances of empty, black and white, by the value of each disc. */
export type Odds = readonly number[];

const DISCS = [EMPTY, BLACK, WHITE] as const;
/** A square that is given this chance serves as an example of its kind. */
const EXAMPLE = 0.9;
/** In the units of `lookGap`: what noise accounts for, and a gap beyond which all are equally unlike. */
const [NOISE, UNLIKE] = [12, 70];
/** In the units of `colorGap`: two sides' discs differ by at least this. */
const TWO_COLORS = 70;

export const likeliest = (odds: Odds): Disc => odds.indexOf(Math.max(...odds)) as Disc;

/** The odds, each multiplied by its weight, and made to add up to 1 again. */
export function weigh(odds: Odds, weights: readonly number[]): Odds {
  const products = odds.map((chance, disc) => chance * weights[disc]);
  const sum = products.reduce((a, b) => a + b);
  return products.map((product) => product / sum);
}

export const oddsOf = ({ chances }: Square): Odds =>
  weigh([chances.empty + chances.marked, chances.black, chances.white], [1, 1, 1]);

/** Each square's odds, leaning towards the kind of the clear squares that it looks most like. */
export function compareSquares(squares: readonly Square[]): Odds[] {
  const odds = byLightness(squares, squares.map(oddsOf));
  const examples = DISCS.map((disc) => squares.filter((_, i) => odds[i][disc] > EXAMPLE));
  return squares.map((square, i) => {
    const gaps = examples.map((kind) => {
      const others = kind.filter((other) => other !== square);
      // A kind with hardly an example may look like anything.
      const farthest = others.length < 2 ? UNLIKE / 3 : UNLIKE;
      return Math.min(farthest, ...others.map((other) => lookGap(square, other)));
    });
    return weigh(
      odds[i],
      gaps.map((gap) => (gap + NOISE) ** -2),
    );
  });
}

/**
 * Red and blue discs are neither black nor white. Where discs come in two clear colours and the
 * network has not told those apart, the darker is Black's.
 */
function byLightness(squares: readonly Square[], odds: Odds[]): Odds[] {
  const discs = squares.filter((_, i) => odds[i][EMPTY] < 0.2);
  if (discs.length < 4) return odds;
  const farthestFrom = (from: Square): Square =>
    discs.reduce((a, b) => (colorGap(b, from) > colorGap(a, from) ? b : a));
  const one = farthestFrom(discs[0]);
  const [dark, light] = [one, farthestFrom(one)].sort(
    (a, b) => lightnessOf(a.color) - lightnessOf(b.color),
  );
  const span = colorGap(dark, light);
  const groups = [dark, light].map((end) => discs.filter((disc) => colorGap(disc, end) < span / 3));
  const [darkAsBlack, lightAsBlack] = groups.map((group) =>
    mean(group.map((disc) => odds[squares.indexOf(disc)][BLACK])),
  );
  const areTwoColors = span > TWO_COLORS && groups.flat().length >= 0.9 * discs.length;
  if (!areTwoColors || groups.some((group) => group.length < 2) || darkAsBlack - lightAsBlack > 0.7)
    return odds;
  return odds.map((own, i) => {
    const side = groups.findIndex((group) => group.includes(squares[i]));
    return side < 0 ? own : [own[EMPTY], 0, 0].with(1 + side, 1 - own[EMPTY]);
  });
}
