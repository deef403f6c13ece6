import { gradeMove, isDoubtful } from 'flipline/analysis';
import type { ScoredMove } from 'flipline/player';
import type { Mark, Marks } from '../../../board/Board.tsx';
import { scoreMark } from '../../../game/score.ts';
import { t } from '../../../i18n/analyse.ts';

const TONES = { best: 'good', good: 'good', mistake: 'warn', blunder: 'bad' } as const;

/** Rounded up to whole discs, so that a small margin does not show as ±0. */
export function wholeMarginText({ margin }: Pick<ScoredMove, 'margin'>): string {
  return `±${Math.ceil(margin)}`;
}

/** A move is coloured as a review would grade it. One that the search cannot judge has no colour. */
function toneOf(move: ScoredMove, best: ScoredMove): Mark['tone'] {
  const grading = gradeMove(move, best);
  return move.score === best.score || isDoubtful(grading) ? undefined : TONES[grading.grade];
}

/** Each move's score. `moves` has the best first. A screen reader always gets the small print. */
export function scoreMarks(moves: ScoredMove[], withSmallPrint: boolean): Marks {
  const marks = moves.map((scored): [string, Mark] => {
    const { label, note: basis, best } = scoreMark(scored, scored.score === moves[0].score);
    const note = [basis, scored.kind !== 'exact' && wholeMarginText(scored)]
      .filter(Boolean)
      .join(' ');
    const tone = toneOf(scored, moves[0]);
    const verdict = best ? t().score.best : tone && t().analyse.tones[tone];
    const spoken = [label, note, verdict].filter(Boolean).join(', ');
    return [scored.move, { label, best, tone, spoken, note: withSmallPrint ? note : undefined }];
  });
  return Object.fromEntries(marks);
}
