// Moves near the root, where the host walks the tree.

import type { Bitboards, Kernel } from './instance.ts';

export function squaresOf(bits: bigint): number[] {
  const digits = BigInt.asUintN(64, bits).toString(2);
  const squares: number[] = [];
  for (let square = 0; square < digits.length; square++) {
    if (digits[digits.length - 1 - square] === '1') squares.push(square);
  }
  return squares;
}

/** The bit of the square with this index, on a board of this size. */
export function bitOf(square: number, size: number): number {
  return 8 * Math.floor(square / size) + (square % size) + (9 * (8 - size)) / 2;
}

export function squareOf(bit: number, size: number): number {
  const rim = (8 - size) / 2;
  return ((bit >> 3) - rim) * size + (bit & 7) - rim;
}

/** The bitboards of a position's text, as `Game` writes it. */
export function toBitboards(position: string): Bitboards {
  const [cells, side] = position.split(' ');
  const size = Math.sqrt(cells.length);
  const discs = (letter: string): bigint =>
    [...cells].reduce(
      (bits, cell, square) => (cell === letter ? bits | (1n << BigInt(bitOf(square, size))) : bits),
      0n,
    );
  return { own: discs(side), opponent: discs(side === 'X' ? 'O' : 'X') };
}

export function movesOf(kernel: Kernel, { own, opponent }: Bitboards): number[] {
  return squaresOf(kernel.legalMoves(own, opponent));
}

export function afterMove(kernel: Kernel, { own, opponent }: Bitboards, square: number): Bitboards {
  const flips = kernel.flipsAt(own, opponent, square);
  return { own: opponent ^ flips, opponent: own | flips | (1n << BigInt(square)) };
}

export function afterPass({ own, opponent }: Bitboards): Bitboards {
  return { own: opponent, opponent: own };
}

export function canMove(kernel: Kernel, { own, opponent }: Bitboards): boolean {
  return kernel.legalMoves(own, opponent) !== 0n;
}

export function isOver(kernel: Kernel, position: Bitboards): boolean {
  return !canMove(kernel, position) && !canMove(kernel, afterPass(position));
}
