import type { TargetedPointerEvent, VNode } from 'preact';
import { scoreText } from '../../game/score.ts';
import { t } from '../../i18n/review.ts';
import { at, findings, goTo, mistakes } from './state.ts';

/** Leads of a few discs decide games, so they get most of the height. */
const SCALE = 24;
const heightOf = (score: number): number => 50 - 47 * Math.tanh(score / SCALE);

/** Black's lead through the game. It is a slider too: the screen's arrow keys move it. */
export function Graph({ length }: { length: number }): VNode {
  const { moves, final } = findings.value;
  const values = new Map(
    moves.map(({ number, color, bestScore, kind }) => [
      number - 1,
      { score: color === 'black' ? bestScore : -bestScore, kind },
    ]),
  );
  if (final) values.set(length, final);

  const across = (played: number): number => (100 * played) / length;
  const points = [...values]
    .map(([played, { score }]) => `${across(played)},${heightOf(score)}`)
    .join(' ');
  const from = across(Math.min(length, ...values.keys()));
  const value = values.get(at.value);
  const spoken = [t().game.move(at.value), value && `${t().side.black} ${scoreText(value)}`];

  function seek(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    goTo(Math.max(0, Math.min(length, Math.round((length * (event.clientX - left)) / width))));
  }

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={t().review.graph}
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={at.value}
      aria-valuetext={spoken.filter(Boolean).join(', ')}
      onPointerDown={seek}
      onPointerMove={seek}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon class="graph-white" points={`${from},0 ${points} 100,0`} />
        <polygon class="graph-black" points={`${from},100 ${points} 100,100`} />
        <path class="graph-level" d="M0 50H100" />
        <path class="graph-cursor" d={`M${across(at.value)} 0V100`} />
      </svg>
      {mistakes.value.map(({ number, grade }) => (
        <span
          key={number}
          class={`graph-dot ${grade}`}
          style={{
            left: `${across(number - 1)}%`,
            top: `${heightOf(values.get(number - 1)?.score ?? 0)}%`,
          }}
        />
      ))}
    </div>
  );
}
