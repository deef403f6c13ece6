import type { GameTree } from 'flipline/formats';

/** The number of moves in a tree, variations included. */
export function sizeOf({ children }: GameTree): number {
  return children.reduce((size, child) => size + 1 + sizeOf(child), 0);
}
