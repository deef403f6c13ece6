import { roundScore } from '../../rules/index.ts';
import type { Loss, Losses, ReviewedMove } from './types.ts';

export const ENDGAME_EMPTIES = 20;

export function emptiesOf(position: string): number {
  let empties = 0;
  for (const cell of position) if (cell === '-') empties++;
  return empties;
}

export function lossesOf(moves: readonly ReviewedMove[], color: ReviewedMove['color']): Losses {
  const own = moves.filter((move) => move.color === color);
  const inEndgame = ({ position }: ReviewedMove): boolean => emptiesOf(position) <= ENDGAME_EMPTIES;
  return {
    ...sumLosses(own),
    midgame: sumLosses(own.filter((move) => !inEndgame(move))),
    endgame: sumLosses(own.filter(inEndgame)),
  };
}

export function sumLosses(moves: readonly ReviewedMove[]): Loss {
  const total = moves.reduce((discs, { loss }) => discs + loss, 0);
  return {
    moves: moves.length,
    total: roundScore(total),
    mean: roundScore(total / Math.max(1, moves.length)),
    exact: moves.every(({ kind }) => kind === 'exact'),
  };
}
