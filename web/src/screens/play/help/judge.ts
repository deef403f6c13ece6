// What the hint and the coach say. Both ask the library's judge, so they agree with a review.
import type { Game } from 'flipline';
import { judgeMove, type Verdict, winningChances } from 'flipline/analysis';
import type { Remark } from '../../../game/illegal.ts';
import { fullReasonText, meritText, reasonMarks, reasonText } from '../../../game/reason.ts';
import { t } from '../../../i18n/play.ts';
import type { Kit } from '../../../state/engine.ts';

/** Called each time it is drawn, so that it follows the language. */
export type Advice = () => Remark;

const HINT_LIMITS = { level: 16, time: 2 };
/** The computer's reply waits for the coach. */
const COACH_LIMITS = { level: 10, time: 1, exactEmpties: 14 };
/** The share of a win that a blunder must cost for the coach to speak. */
const CHANCE_LOST = 0.4;
/** Blunders with these reasons are told even if they barely change the chances of winning. */
const ALWAYS_TOLD = new Set(['corner', 'missedCorner', 'xSquare', 'cSquare', 'wipeout']);

/** Nothing, unless the move is a blunder that is worth telling of. */
export async function findBlunder(
  { engine, book, signal }: Kit,
  before: Game,
  move: string,
): Promise<Advice | undefined> {
  const verdict = await judgeMove(engine, before, move, { ...COACH_LIMITS, book, signal });
  return isWorthTelling(verdict) ? () => aboutBlunder(verdict) : undefined;
}

/** The best move, and what is wrong with the greediest. */
export async function findHint({ engine, book, signal }: Kit, game: Game): Promise<Advice> {
  const verdict = await judgeMove(engine, game, null, { ...HINT_LIMITS, book, signal });
  return () => aboutHint(verdict);
}

function isWorthTelling(verdict: Verdict): boolean {
  const { best, played } = winningChances(verdict);
  const [reason] = verdict.reasons;
  const matters = best - played >= CHANCE_LOST || ALWAYS_TOLD.has(reason?.kind);
  return verdict.grade === 'blunder' && matters;
}

function aboutBlunder(verdict: Verdict): Remark {
  const { move, best } = verdict;
  const marks = reasonMarks(verdict);
  marks[move] = { ...marks[move], ring: 'wrong', spoken: t().advice.blunder };
  return {
    text: reasonText(verdict) ?? meritText(verdict) ?? t().advice.better(move, best),
    marks,
  };
}

function aboutHint(verdict: Verdict): Remark {
  const { move, best } = verdict;
  const why = fullReasonText(verdict);
  const marks = reasonMarks(verdict);
  if (why) marks[move] = { ...marks[move], ring: 'wrong', spoken: t().advice.tempting };
  marks[best] = { ring: 'hint', spoken: t().game.hint };
  return { text: why ? t().advice.hintBecause(best, why) : t().game.hintIs(best), marks };
}
