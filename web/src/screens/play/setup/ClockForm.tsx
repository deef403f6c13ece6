import type { VNode } from 'preact';
import { t } from '../../../i18n/play.ts';
import { savedGame, setOptions } from '../state.ts';

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 25, 30, 40];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];

export function ClockForm(): VNode {
  const { seconds = 0, increment = 0 } = savedGame.value.clock ?? {};
  const { clock } = t();
  const set = (seconds: number, increment: number): void =>
    setOptions({ clock: seconds > 0 ? { seconds, increment } : undefined });
  return (
    <div class="row">
      <label class="field grow">
        <span class="field-label">{clock.title}</span>
        <select
          class="input"
          value={seconds}
          onChange={(event) => set(Number(event.currentTarget.value), increment)}
        >
          <option value={0}>{clock.none}</option>
          {MINUTES.map((minutes) => (
            <option key={minutes} value={minutes * 60}>
              {clock.minutes(minutes)}
            </option>
          ))}
        </select>
      </label>
      {seconds > 0 && (
        <label class="field grow">
          <span class="field-label">{clock.increment}</span>
          <select
            class="input"
            value={increment}
            onChange={(event) => set(seconds, Number(event.currentTarget.value))}
          >
            {INCREMENTS.map((added) => (
              <option key={added} value={added}>
                {clock.seconds(added)}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
