import { makeScore } from 'flipline';
import type { ScoredMove } from 'flipline/player';
import type { Mark } from '../board/Board.tsx';
import { t } from '../i18n/index.ts';

type Scored = Pick<ScoredMove, 'score' | 'kind'>;

/** Proved scores are whole numbers, and estimates have a decimal, everywhere on the page. */
export function scoreText({ score, kind }: Scored): string {
  return makeScore(score, kind === 'exact' ? 0 : 1).replace('-', '−');
}

export function lossText(loss: number, kind: Scored['kind']): string {
  return loss.toFixed(kind === 'exact' ? 0 : 1);
}

/** How far a score can be trusted, in words. */
export function trustText({ kind, depth }: Pick<ScoredMove, 'kind' | 'depth'>): string {
  return kind === 'search' ? t().score.depth(depth) : t().score[kind];
}

export function scoreMark(scored: Scored, best: boolean): Mark {
  const label = scoreText(scored);
  const note = scored.kind === 'search' ? undefined : t().score[scored.kind];
  const spoken = [label, note, best && t().score.best].filter(Boolean).join(', ');
  return { label, note, best, spoken };
}
