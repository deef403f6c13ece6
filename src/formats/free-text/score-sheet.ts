// A score sheet has each move's number in its square.

import { colorOf, isEmptyMark, makeSquare, quote, startPosition } from '../../rules/index.ts';
import { FormatError } from '../errors.ts';
import { broken, type Claim, mine } from '../input/claim.ts';
import type { Block } from './block.ts';
import type { Grid } from './grid.ts';

/** A board in digits repeats its 1 and 2, and has no higher number. */
export function isScoreSheet(cells: readonly string[]): boolean {
  const numbers = cells.map(Number).filter((number) => number > 0);
  // Egaroucid's boards have 0 for Black and 1 for White among their dots.
  const hasZeroDiscs = cells.includes('0') && cells.some(isEmptyMark);
  const isBegun = !hasZeroDiscs && numbers.includes(1) && new Set(numbers).size === numbers.length;
  const higher = numbers.filter((number) => number > 2);
  return (
    higher.length > numbers.length / 4 ||
    (isBegun && [0, 4].includes(discsOf(cells).length) && !cells.includes('-1'))
  );
}

export function readScoreSheet({ length, cells }: Grid): Claim<Block> {
  const size = Math.sqrt(cells.length);
  const refuse = (cause: string, move?: number): Claim<Block> =>
    broken(new FormatError('syntax', `the score sheet ${cause}`, move ? { move } : {}), length);

  const usual = startPosition(size);
  const discs = discsOf(cells);
  const stray = discs.find((index) => colorOf(cells[index]) !== colorOf(usual[index]));
  if (stray !== undefined) {
    const square = makeSquare(stray, size);
    return refuse(`has ${quote(cells[stray])} on ${square}, but only the usual start can be read`);
  }
  const moves: string[] = [];
  for (const [index, cell] of cells.entries()) {
    const number = Number(cell);
    if (!number) continue;
    const square = makeSquare(index, size);
    if (number < 0) return refuse(`has ${number} on ${square}`);
    if (moves[number - 1])
      return refuse(`has it on both ${moves[number - 1]} and ${square}`, number);
    moves[number - 1] = square;
  }
  const missing = moves.findIndex((move) => !move);
  if (missing >= 0) return refuse('has later moves, but not this one', missing + 1);
  return mine({ length, start: () => usual, moves: moves.join(' '), standsAlone: true });
}

function discsOf(cells: readonly string[]): number[] {
  return [...cells.keys()].filter((index) => !/\d/.test(cells[index]) && colorOf(cells[index]));
}
