import type { Game } from 'flipline';
import { isDoubtful, isMistake, type ReviewedMove, winningChances } from 'flipline/analysis';
import type { VNode } from 'preact';
import { countText, turnText } from '../../game/describe.ts';
import { reasonText } from '../../game/reason.ts';
import { lossText, scoreText, trustText } from '../../game/score.ts';
import { t } from '../../i18n/review.ts';
import { Callout, type Tone } from '../../ui/Callout.tsx';
import { type Detour, detour } from './detour.ts';
import { flawOf } from './flaw.ts';
import { judged, type Moment, moment } from './place.ts';
import { subject } from './state.ts';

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
  if (!move) return { tone: 'plain', title: turnText(game), lines: [countText(game)] };
  if (now) return tellDetour(now, move);
  return moment.value ? tellMoment(moment.value) : tellMove(move);
}

export function tellMoment({ move, highlight }: Moment): Message {
  const words = t().story;
  const who = move.color === subject.value?.side ? undefined : t().side[move.color];
  if (highlight) {
    const lines = [words.others(Math.round(highlight.gain), highlight.kind === 'exact')];
    return { tone: 'good', title: words.wellFound(move.number, move.move, who), lines };
  }
  const { best, played } = winningChances(move);
  const title = words.fell(move.number, Math.round(100 * best), Math.round(100 * played), who);
  const why = reasonText(move) ?? words.better(move.best, move.move);
  return { tone: flawOf(move)?.tone ?? 'warn', title, lines: [why] };
}

function tellDetour(now: Detour, move: ReviewedMove): Message {
  const words = t().story;
  if (now.kind === 'line') {
    const isBest = now.moves[0] === move.best;
    const title = isBest ? t().review.isBest(move.best) : words.after(move.move);
    const lines = [now.moves.slice(0, now.shown).join(' '), isBest ? undefined : reasonText(move)];
    return { tone: isBest ? 'good' : 'plain', title, lines };
  }
  const { attempt } = now;
  if (!attempt) {
    const title = now.move ? t().game.thinking : words.find(t().side[move.color], move.move);
    return { tone: 'plain', title, lines: [] };
  }
  if (isMistake(attempt)) {
    return { tone: 'warn', title: words.wrong(attempt.move), lines: [reasonText(attempt)] };
  }
  const isBest = attempt.grade === 'best';
  const title = isBest ? t().review.isBest(attempt.move) : words.right(attempt.move);
  return { tone: 'good', title, lines: [isBest ? undefined : words.best(move.best)] };
}

function tellMove(move: ReviewedMove): Message {
  const words = t().review;
  const isBest = move.grade === 'best';
  const loss = lossText(move.loss, move.kind) + (move.margin ? ` ±${move.margin.toFixed(1)}` : '');
  const isClear = move.loss > move.margin;
  const verdict = isBest
    ? words.isBest(move.move)
    : (isClear ? words.loses : words.mayLose)(move.move, loss);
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
    lines: [reasonText(move), notes.filter(Boolean).join(' · ')],
  };
}
