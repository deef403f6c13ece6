import { isDoubtful, type ReviewedMove } from 'flipline/analysis';
import { t } from '../../i18n/review.ts';

const FLAWS = {
  mistake: { tone: 'warn', sign: '?' },
  blunder: { tone: 'bad', sign: '??' },
} as const;

/** How a move's grade is shown, unless it is good beyond doubt. */
export function flawOf(
  move: ReviewedMove,
): { tone?: 'warn' | 'bad'; sign: string; spoken: string } | undefined {
  const { grades } = t().review;
  const { grade } = move;
  if (isDoubtful(move)) return { sign: '?!', spoken: grades.doubtful };
  return grade === 'best' || grade === 'good'
    ? undefined
    : { ...FLAWS[grade], spoken: grades[grade] };
}
