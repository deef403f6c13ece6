import type { Side } from 'flipline';
import type { VNode } from 'preact';
import { t } from '../../i18n/play.ts';
import { timeLeft } from './clock.ts';

const SHORT_OF_TIME_S = 10;

export function Clock({ side }: { side: Side }): VNode | null {
  const left = timeLeft(side);
  if (left === undefined) return null;
  const seconds = Math.ceil(left);
  return (
    <span
      class={left < SHORT_OF_TIME_S ? 'clock short' : 'clock'}
      role="timer"
      aria-label={t().play.clockOf(t().side[side])}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
