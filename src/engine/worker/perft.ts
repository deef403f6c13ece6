import { afterMove, afterPass, movesOf } from '../kernel/bitboards.ts';
import type { Bitboards, Kernel } from '../kernel/instance.ts';

/** The kernel counts this many plies in one call: milliseconds, so an abort is prompt. */
const KERNEL_PLIES = 6;

export function countLeaves(
  kernel: Kernel,
  position: Bitboards,
  depth: number,
  isInterrupted: () => boolean,
): number {
  if (isInterrupted()) return 0;
  if (depth <= KERNEL_PLIES) return Number(kernel.perft(position.own, position.opponent, depth));
  const children = movesOf(kernel, position).map((square) => afterMove(kernel, position, square));
  return (children.length > 0 ? children : [afterPass(position)]).reduce(
    (leaves, child) => leaves + countLeaves(kernel, child, depth - 1, isInterrupted),
    0,
  );
}
