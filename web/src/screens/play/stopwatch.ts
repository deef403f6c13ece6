import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';

const TICK_MS = 100;

/** The seconds that the side to move has used on this turn. A reload gives none of them back. */
export const turnTime = stored('sessionStorage', 'turn-time', v.number(), 0);

/** When `turnTime` was last brought up to date, while the stopwatch runs. */
let since: number | undefined;

function update(): void {
  if (since === undefined) return;
  const now = performance.now();
  turnTime.value = turnTime.peek() + (now - since) / 1000;
  since = now;
}

/** Returns the function that stops it. */
export function startStopwatch(onTick: () => void): () => void {
  since = performance.now();
  const timer = setInterval(() => {
    update();
    onTick();
  }, TICK_MS);
  return () => {
    clearInterval(timer);
    update();
    since = undefined;
  };
}

export function readStopwatch(): number {
  update();
  return turnTime.peek();
}

export function resetStopwatch(): void {
  since &&= performance.now();
  turnTime.value = 0;
}
