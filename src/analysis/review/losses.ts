import { ENDGAME_EMPTIES, roundScore } from '../../rules/index.ts';
import { emptiesOf } from '../../rules/position-text.ts';
import type { Loss, Losses, ReviewedMove } from './types.ts';

export function lossesOf(moves: readonly ReviewedMove[], color: ReviewedMove['color']): Losses {
  const own = moves.filter((move) => move.color === color);
  const inEndgame = ({ position }: ReviewedMove): boolean => emptiesOf(position) <= ENDGAME_EMPTIES;
  return {
    ...sum(own),
    midgame: sum(own.filter((move) => !inEndgame(move))),
    endgame: sum(own.filter(inEndgame)),
  };
}

function sum(moves: readonly ReviewedMove[]): Loss {
  const total = moves.reduce((discs, { loss }) => discs + loss, 0);
  return {
    moves: moves.length,
    total: roundScore(total),
    mean: roundScore(total / Math.max(1, moves.length)),
    exact: moves.every(({ kind }) => kind === 'exact'),
  };
}
