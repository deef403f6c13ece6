// What an exercise says and marks after a try.
import { isDoubtful, isMistake } from 'flipline/analysis';
import type { Marks } from '../../../board/Board.tsx';
import { withNames } from '../../../game/names.ts';
import { reasonMarks, reasonText } from '../../../game/reason.ts';
import { lossText, scoreText } from '../../../game/score.ts';
import type { Players } from '../../../game-store/model/players.ts';
import { t } from '../../../i18n/practise.ts';
import type { Tone } from '../../../ui/Callout.tsx';
import type { Judged, Question } from './quiz.ts';

/** The lines that are missing are left out. */
export type Message = [tone: Tone, title: string, ...lines: (string | undefined)[]];

/** For a wrong move or a hint. `task` is what was asked. */
export function helpMessage({ outcome }: Question, task: string): Message | undefined {
  const { practise, game } = t();
  if (!outcome || outcome.kind === 'right') return undefined;
  const { kind, move, verdict } = outcome;
  const reason = verdict && reasonText(verdict);
  if (kind === 'hint') return ['plain', task, game.hintIs(move), reason];
  if (!verdict || !isMistake(verdict)) return ['warn', practise.offLine(move), practise.tryAgain];
  const cost = practise.costs(move, lossText(verdict.loss, verdict.kind));
  return ['bad', cost, reason ?? practise.tryAgain];
}

/** For a question about a mistake in a game. */
export function mistakeMessage(
  question: Question,
  mistake: NonNullable<Question['mistake']>,
): Message {
  const words = t().mistakes;
  const task = words.task(t().side[mistake.color]);
  const loss = lossText(mistake.loss, mistake.kind);
  if (question.outcome?.kind !== 'right') {
    const inGame = words.inGame(mistake.number, mistake.move, loss);
    return helpMessage(question, task) ?? ['plain', task, inGame];
  }
  const { move, verdict } = question.outcome;
  const reason = reasonText(mistake);
  if (verdict && isDoubtful(verdict)) {
    return ['warn', words.playable(move), words.seemsBetter(verdict.best), reason];
  }
  const gain = verdict?.loss ? words.asGood(verdict.best) : words.saves(loss);
  return ['good', words.right(move), gain, reason];
}

const costLabel = ({ loss, kind }: Judged): string => scoreText({ score: -loss, kind });

export function marksOf({ outcome }: Question, labelOf = costLabel): Marks {
  if (!outcome || outcome.kind === 'right') return {};
  const { kind, move, verdict } = outcome;
  const tints = verdict ? reasonMarks(verdict) : {};
  const label = kind === 'wrong' && verdict ? labelOf(verdict) : undefined;
  return {
    ...tints,
    [move]: { ...tints[move], ring: kind, label, spoken: label ?? t().game.hint },
  };
}

/** A game's players and date. */
export function gameText(players: Players): string {
  const { black, white, date } = withNames(players);
  const names = `${black ?? t().side.black} – ${white ?? t().side.white}`;
  return date ? `${names}, ${date}` : names;
}
