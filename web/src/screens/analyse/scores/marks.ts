import type { ScoredMove } from 'flipline/player';
import type { Marks } from '../../../board/Board.tsx';
import { scoreMark } from '../../../game/score.ts';
import { t } from '../../../i18n/analyse.ts';

/** Rounded up to whole discs, so that doubt never reads as none. */
export function marginText({ margin }: Pick<ScoredMove, 'margin'>): string {
  return `±${Math.ceil(margin)}`;
}

/** Each move's score, with its margin as the small print. `moves` has the best first. */
export function scoreMarks(moves: ScoredMove[]): Marks {
  const marks = moves.map((scored) => {
    const mark = scoreMark(scored, scored.score === moves[0].score);
    if (scored.kind === 'exact') return [scored.move, mark];
    const note = [mark.note, marginText(scored)].filter(Boolean).join(' ');
    const spoken = [mark.label, note, mark.best && t().score.best].filter(Boolean).join(', ');
    return [scored.move, { ...mark, note, spoken }];
  });
  return Object.fromEntries(marks);
}
