import { colorName, type Game } from 'flipline';
import { isDoubtful, isMistake, type ReviewedMove, winningChances } from 'flipline/analysis';
import { describeCount, marginText, REVIEW_WORDS } from 'flipline/words';
import type { VNode } from 'preact';
import { countText, endingText, turnText } from '../../game/describe.ts';
import { fullReasonText, meritText, reasonText } from '../../game/reason.ts';
import { lossText, scoreText, trustText } from '../../game/score.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/review.ts';
import { Callout, type Tone } from '../../ui/Callout.tsx';
import { type Detour, detour } from './detour.ts';
import { flawOf } from './flaw.ts';
import { judged, type Moment, moment, view } from './place.ts';
import { subject, usersColor } from './state.ts';

interface Message {
  tone: Tone;
  title: string;
  lines: (string | undefined)[];
}

/** What there is to say of the board. */
export function Commentary({ game }: { game: Game }): VNode {
  const { tone, title, lines } = messageNow(game);
  return (
    <Callout tone={tone} title={title}>
      {lines.filter(Boolean).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Callout>
  );
}

function messageNow(game: Game): Message {
  const [move, now] = [judged.value, detour.value];
  if (view.value === 'summary')
    return { tone: 'plain', title: resultText(game), lines: [countText(game)] };
  if (!move) return { tone: 'plain', title: turnText(game), lines: [countText(game)] };
  if (now) return tellDetour(now, move);
  return moment.value ? tellMoment(moment.value) : tellMove(move);
}

/** The result in the user's own words, if their side is known. */
function resultText(game: Game): string {
  const { result } = game;
  const early = subject.value?.ending;
  if (early) return endingText(early, usersColor.value);
  if (!result?.winner) return result ? turnText(game) : t().game.unfinished;
  const margin = Math.abs(result.score);
  return endingText({ by: 'discs', winner: colorName(result.winner), margin }, usersColor.value);
}

export function tellMoment({ move, highlight }: Moment): Message {
  const words = t().story;
  const who = move.color === usersColor.value ? undefined : t().side[move.color];
  if (highlight) {
    const { second, gain, kind } = highlight;
    const lines = [
      meritText(highlight),
      REVIEW_WORDS[language.value].nextBest(second, gain, kind === 'exact'),
    ];
    return { tone: 'good', title: words.wellFound(move.number, move.move, who), lines };
  }
  const { best, played } = winningChances(move);
  const title = words.fell(move.number, Math.round(100 * best), Math.round(100 * played), who);
  const why = reasonText(move) ?? words.betterExists(move.move);
  return { tone: flawOf(move)?.tone ?? 'warn', title, lines: [why] };
}

function tellDetour(now: Detour, move: ReviewedMove): Message {
  const words = t().story;
  if (now.kind === 'line') {
    const count = describeCount(move, language.value);
    return now.of === 'best'
      ? {
          tone: 'good',
          title: t().review.isBest(move.best),
          lines: [meritText(move) ?? (count ? undefined : fullReasonText(move)), count],
        }
      : { tone: 'plain', title: words.after(move.move), lines: [fullReasonText(move)] };
  }
  const { attempt } = now;
  if (!attempt) {
    const title = now.move ? t().game.thinking : words.find(t().side[move.color], move.move);
    return { tone: 'plain', title, lines: [] };
  }
  if (isMistake(attempt)) {
    return {
      tone: 'warn',
      title: words.wrong(attempt.move),
      lines: [reasonText({ ...attempt, best: move.best })],
    };
  }
  const isBest = attempt.grade === 'best';
  const title = isBest ? t().review.isBest(attempt.move) : words.right(attempt.move);
  return { tone: 'good', title, lines: [isBest ? meritText(move) : words.best(move.best)] };
}

function tellMove(move: ReviewedMove): Message {
  const words = t().review;
  const isBest = move.grade === 'best';
  const loss = `${lossText(move.loss, move.kind)} ${marginText(move.margin)}`.trim();
  const isClear = move.loss > move.margin;
  const verdict = isBest
    ? words.isBest(move.move)
    : (isClear ? words.costs : words.mayLose)(move.move, loss);
  const best = scoreText({ ...move, score: move.bestScore });
  const notes = [
    isBest ? best : words.better(move.best, best),
    trustText(move),
    move.changedResult && words.turned,
    isDoubtful(move) && words.unsure,
  ];
  return {
    tone: flawOf(move)?.tone ?? (isBest ? 'good' : 'plain'),
    title: `${move.number}. ${t().side[move.color]}: ${verdict}`,
    lines: [fullReasonText(move), meritText(move), notes.filter(Boolean).join(' · ')],
  };
}
