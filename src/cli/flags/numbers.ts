import { InvalidArgumentError } from 'commander';
import { BOARD_SIZES, isBoardSize } from '../../rules/board.ts';

/** A parser for an argument that is a whole number in a range. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `, at least ${min}` : ` from ${min} to ${max}`;
  return (text) => {
    const value = Number(text);
    if (/^[-+]?\d+$/.test(text.trim()) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

/** A parser for an argument that is a number above zero. */
export function positiveNumber(text: string): number {
  const value = Number(text);
  if (Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError('Give a number above zero, such as 2.5.');
}

/** A parser for an argument that is the number of squares along a side. */
export function boardSize(text: string): number {
  if (/^\d+$/.test(text.trim()) && isBoardSize(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Give ${BOARD_SIZES}.`);
}
