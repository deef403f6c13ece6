// Moves near the root, where the host walks the tree.
import type { Bitboards, Kernel } from '../kernel.ts';

export function squaresOf(bits: bigint): number[] {
  const digits = BigInt.asUintN(64, bits).toString(2);
  const squares: number[] = [];
  for (let square = 0; square < digits.length; square++) {
    if (digits[digits.length - 1 - square] === '1') squares.push(square);
  }
  return squares;
}

export function countEmpties({ own, opponent }: Bitboards): number {
  return 64 - squaresOf(own | opponent).length;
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
