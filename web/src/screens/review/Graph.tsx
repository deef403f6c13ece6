import { type GraphPoint, graphOf } from 'flipline/analysis';
import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from 'preact';
import { scoreText } from '../../game/score.ts';
import { t } from '../../i18n/review.ts';
import { Stone } from '../../ui/Stone.tsx';
import { at, goTo, story, view } from './place.ts';
import { findings, mistakes, subject } from './state.ts';

/** Leads of a few discs decide games, so they get most of the height. */
const SCALE = 24;
/** A tap this near to a dot, in pixels, is on it: on a phone the moves are 5 pixels apart. */
const REACH = 22;
/** The leads that the axis names. */
const LEVELS = [20, 0, -20];
/** The axis numbers the moves at the least of these steps that makes no more than seven numbers. */
const TICK_STEPS = [2, 5, 10, 20, 50, 100];
const KEY_STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

const heightOf = (score: number): number => 50 - 47 * Math.tanh(score / SCALE);

/** Black's lead through the game, in a grey band as wide as its margin. It is a slider too. */
export function Graph({ length }: { length: number }): VNode {
  const transcript = subject.value?.moves.join('') ?? '';
  const points = findings.value ? graphOf({ ...findings.value, transcript }) : [];
  const dots = mistakes.value.filter(
    (mistake) => view.value === 'moves' || story.value.some(({ move }) => move === mistake),
  );
  const pointAt = (moves: number): GraphPoint | undefined =>
    points.find(({ played }) => played === moves);
  const across = (played: number): number => (100 * played) / length;
  const edge = (side: number): string[] =>
    points.map(
      ({ played, score, margin = 0 }) => `${across(played)},${heightOf(score + side * margin)}`,
    );
  const line = edge(0).join(' ');
  const from = across(points[0]?.played ?? length);
  const here = pointAt(at.value);
  const lead = here && scoreText({ score: here.score, kind: here.exact ? 'exact' : 'search' });
  const spoken = [t().game.move(at.value), lead && `${t().side.black} ${lead}`];

  const goNear = (moves: number): void => goTo(Math.max(0, Math.min(length, Math.round(moves))));

  /** A tap goes to the nearest dot within reach, and a drag goes through every move. */
  function seek(event: TargetedPointerEvent<HTMLElement>): void {
    const isTap = event.type === 'pointerdown';
    if (event.buttons !== 1 || (!isTap && event.movementX === 0)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const moves = (length * (event.clientX - left)) / width;
    const gapTo = (played: number): number => (Math.abs(played - moves) * width) / length;
    const [dot] = dots.map(({ number }) => number - 1).sort((a, b) => gapTo(a) - gapTo(b));
    goNear(isTap && event.pointerType !== 'mouse' && gapTo(dot) <= REACH ? dot : moves);
  }

  function step(event: TargetedKeyboardEvent<HTMLElement>): void {
    const by = KEY_STEPS[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    goNear(at.value + by);
  }

  const every = TICK_STEPS.find((step) => length <= 6 * step) ?? length;
  const ticks = Array.from({ length: Math.floor(length / every) + 1 }, (_, i) => i * every);

  return (
    <div class="graph-frame">
      <div class="graph-leads" aria-hidden="true">
        {LEVELS.map((lead) => (
          <span key={lead} style={{ top: `${heightOf(lead)}%` }}>
            {lead !== 0 && <Stone side={lead > 0 ? 'black' : 'white'} />}
            {lead === 0 ? 0 : `+${Math.abs(lead)}`}
          </span>
        ))}
      </div>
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
        onKeyDown={step}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon class="graph-white" points={`${from},0 ${line} 100,0`} />
          <polygon class="graph-black" points={`${from},100 ${line} 100,100`} />
          <polygon class="graph-doubt" points={[...edge(1), ...edge(-1).reverse()].join(' ')} />
          <path class="graph-level" d={LEVELS.map((lead) => `M0 ${heightOf(lead)}H100`).join('')} />
          <path class="graph-cursor" d={`M${across(at.value)} 0V100`} />
        </svg>
        {dots.map(({ number, grade, key }) => (
          <span
            key={number}
            class={`graph-dot ${grade} ${key ? 'key' : ''}`}
            style={{
              left: `${across(number - 1)}%`,
              top: `${heightOf(pointAt(number - 1)?.score ?? 0)}%`,
            }}
          />
        ))}
      </div>
      <div class="graph-moves" aria-hidden="true">
        {ticks.map((played) => (
          <span key={played} style={{ left: `${across(played)}%` }}>
            {played}
          </span>
        ))}
      </div>
    </div>
  );
}
