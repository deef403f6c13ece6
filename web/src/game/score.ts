import type { ScoredMove } from 'flipline/player';
import { describeBasis, scoreText as plainScoreText } from 'flipline/words';
import type { Mark } from '../board/Board.tsx';
import { t } from '../i18n/index.ts';

export { lossText } from 'flipline/words';

type Scored = Pick<ScoredMove, 'score' | 'kind'>;

/** The score with a true minus sign, which is as wide as the plus. */
export function scoreText(scored: Scored): string {
  return plainScoreText(scored).replace('-', '−');
}

/** How far a score can be trusted, in words. */
export function trustText(scored: Pick<ScoredMove, 'kind' | 'depth'>): string {
  return describeBasis(scored, t().score);
}

export function scoreMark(scored: Scored, best: boolean): Mark {
  const label = scoreText(scored);
  const note = scored.kind === 'search' ? undefined : t().score[scored.kind];
  const spoken = [label, note, best && t().score.best].filter(Boolean).join(', ');
  return { label, note, best, spoken };
}
