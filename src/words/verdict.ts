// Puts a judged move's facts into the sentences of `reasons.ts` and `review.ts`.

import { themeOf } from '../analysis/coach/reasons/themes.ts';
import type { Merit, Reason } from '../analysis/coach/reasons/types.ts';
import type { Verdict } from '../analysis/review/types.ts';
import { otherSide } from '../rules/color.ts';
import { GAME_WORDS } from './game.ts';
import type { Language } from './language.ts';
import { REASON_WORDS, type Telling } from './reasons.ts';
import { REVIEW_WORDS } from './review.ts';

/** A reviewed move, a well-found one, or a mistake as insights and practice keep it. */
export type Explained = Pick<Verdict, 'move' | 'color'> &
  Partial<Pick<Verdict, 'best' | 'kind' | 'reasons' | 'merits'>>;

/** The longest line that a sentence spells out. */
const LONGEST_LINE = 5;
/** The merit that would only say a reason again. */
const RESTATED: Partial<Record<Reason['kind'], Merit['kind']>> = {
  reply: 'takesFirst',
  quietTaken: 'takesFirst',
  mobility: 'limitsMoves',
  fewMoves: 'keepsMoves',
  missedStable: 'gainsStable',
};

function tellingOf(verdict: Explained, subject: string, language: Language): Telling {
  const { side } = GAME_WORDS[language];
  const { line, later } = REASON_WORDS[language];
  return {
    move: subject,
    best: verdict.best ?? verdict.move,
    mover: side[verdict.color],
    other: side[otherSide(verdict.color)],
    exact: verdict.kind === 'exact',
    along(moves): string {
      if (moves.length <= 2) return '';
      return moves.length <= LONGEST_LINE ? line(moves.join(' ')) : later(moves.length - 1);
    },
  };
}

function say<Fact extends Reason | Merit>(
  sentences: Record<Fact['kind'], (telling: Telling, fact: never) => string>,
  telling: Telling,
  fact: Fact,
): string {
  return sentences[fact.kind as Fact['kind']](telling, fact as never);
}

/** The first reason as a sentence about `subject`, or nothing. */
export function describeReason(
  verdict: Explained,
  language: Language,
  subject = verdict.move,
): string | undefined {
  const [reason] = verdict.reasons ?? [];
  return (
    reason && say(REASON_WORDS[language].reasons, tellingOf(verdict, subject, language), reason)
  );
}

/** Whether the first reason would give the best move away to someone who is to find it. */
export function namesBest(verdict: Explained): boolean {
  const named: string[] = describeReason(verdict, 'en')?.match(/\b[a-z]\d+\b/g) ?? [];
  return named.includes(verdict.best ?? '') || verdict.reasons?.[0]?.kind === 'missedCorner';
}

/** The first reason, or as much of it as can be said without naming the best move. */
export function hintAtReason(verdict: Explained, language: Language): string | undefined {
  const [reason] = verdict.reasons ?? [];
  if (!namesBest(verdict)) return describeReason(verdict, language);
  const telling = tellingOf(verdict, verdict.move, language);
  // Of the reasons with no theme, only a reply on the best move's own square can name it.
  const theme = themeOf(reason) ?? 'square';
  const topic = theme === 'quiet' && reason.kind !== 'quietTaken' ? 'moves' : theme;
  return REASON_WORDS[language].withheld[topic](telling);
}

/** The first merit that adds something to the first reason and to the count. */
export function leadingMerit({ reasons = [], merits = [] }: Explained): Merit | undefined {
  const isSaid = ({ kind }: Merit): boolean =>
    reasons.length > 0 && (kind === RESTATED[reasons[0].kind] || kind === 'endsWith');
  return merits.find((merit) => !isSaid(merit));
}

/** What the best move achieves, as a sentence about `subject`, or nothing. */
export function describeMerit(
  verdict: Explained,
  language: Language,
  subject = verdict.best ?? verdict.move,
): string | undefined {
  const merit = leadingMerit(verdict);
  return merit && say(REASON_WORDS[language].merits, tellingOf(verdict, subject, language), merit);
}

/** The discs that the mover ends with either way, if that is proved and the first reason is another. */
export function describeCount(verdict: Explained, language: Language): string | undefined {
  const { color, move, reasons = [] } = verdict;
  const count = reasons.slice(1).find((reason) => reason.kind === 'count');
  if (count?.kind !== 'count') return undefined;
  const side = GAME_WORDS[language].side[color];
  return REVIEW_WORDS[language].count(side, move, count.played, count.bestLine[0], count.best);
}

/** What a mistake cost: the result, or so many discs. */
export function describeCost(verdict: Verdict, language: Language, subject = verdict.move): string {
  const { score, bestScore, loss, kind, changedResult } = verdict;
  const words = REVIEW_WORDS[language];
  if (!changedResult) return words.loses(subject, loss, kind === 'exact');
  return kind === 'exact' ? words.turns(subject, bestScore, score) : words.losesLead(subject, loss);
}
