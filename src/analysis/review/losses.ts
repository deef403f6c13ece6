import { roundScore } from '../../rules/index.ts';
import type { Loss, Losses, ReviewedMove } from './types.ts';

export const ENDGAME_EMPTIES = 20;
const MISTAKE = 4;
const BLUNDER = 10;
/** The least win on the board. An estimate nearer to zero counts as level. */
const LEAST_WIN = 2;

/** What a score promises the side that has it. */
export function prospect(score: number): 'win' | 'draw' | 'loss' {
  if (Math.abs(score) < LEAST_WIN) return 'draw';
  return score > 0 ? 'win' : 'loss';
}

/** What a move cost, from its score and the best one. */
export function judge(
  score: number,
  bestScore: number,
): Pick<ReviewedMove, 'loss' | 'grade' | 'changedResult'> {
  const loss = roundScore(bestScore - score);
  // An estimate that slips just over a boundary has changed nothing.
  const changedResult = loss >= LEAST_WIN && prospect(score) !== prospect(bestScore);
  if (loss >= BLUNDER) return { loss, grade: 'blunder', changedResult };
  if (loss >= MISTAKE || changedResult) return { loss, grade: 'mistake', changedResult };
  return { loss, grade: loss > 0 ? 'good' : 'best', changedResult };
}

export function isMistake({ grade }: ReviewedMove): boolean {
  return grade === 'mistake' || grade === 'blunder';
}

export function lossesOf(moves: readonly ReviewedMove[], color: ReviewedMove['color']): Losses {
  const own = moves.filter((move) => move.color === color);
  const inEndgame = ({ position }: ReviewedMove): boolean =>
    position.split('-').length - 1 <= ENDGAME_EMPTIES;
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
