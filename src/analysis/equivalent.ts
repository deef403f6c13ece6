import { SYMMETRIES, transformMove, transformPosition } from '../rules/index.ts';
import { sizeOfPosition } from '../rules/position-text.ts';

/** The other moves that a position's own symmetry makes the same as this one. */
export function equivalentMoves(position: string, move: string): string[] {
  const size = sizeOfPosition(position);
  const images = SYMMETRIES.filter((symmetry) => transformPosition(position, symmetry) === position)
    .map((symmetry) => transformMove(move, symmetry, size))
    .filter((image) => image !== move);
  return [...new Set(images)].sort();
}
