// The clocks. They run from the user's first move, and only while the game is in sight and can go on.
import { computed, signal } from '@preact/signals';
import type { Side } from 'flipline';
import { unsettled } from './help/advice.ts';
import { keepTime, saveTabsGame } from './keeping.ts';
import {
  act,
  begun,
  controller,
  ending,
  forThisTurn,
  gameNow,
  runsHere,
  savedGame,
  timed,
  usersTurn,
} from './state.ts';
import { tellTabs } from './tabs.ts';

const TICK_MS = 100;
/** How often the database and the other tabs hear of the time. A crash loses at most this much of it. */
const NEWS_MS = 1000;

const inSight = signal(!document.hidden);
document.addEventListener('visibilitychange', () => {
  inSight.value = !document.hidden;
});

/** The computer's clock runs only while this is true: not while files load or discs turn. */
export const computerThinks = forThisTurn<boolean>();

const hasClocks = computed(() => controller.value.timeLeft('black') !== undefined);

const running = computed(() => {
  if (!hasClocks.value || !begun.value || ending.value) return false;
  if (!inSight.value || !runsHere.value || unsettled.value) return false;
  return usersTurn.value || computerThinks.value === true;
});

const lastTick = signal(0);

/** Seconds, or nothing in a game without clocks. */
export function timeLeft(side: Side): number | undefined {
  return timed.value.timeLeft(side, lastTick.value);
}

export function runClock(): (() => void) | undefined {
  if (!running.value) return undefined;
  const saved = savedGame.value;
  let told = performance.now();
  timed.value = timed.peek().startClock(told);

  function noteTime(everywhere: boolean): void {
    const now = gameNow();
    saveTabsGame(now);
    if (!everywhere || !runsHere.peek()) return;
    told = performance.now();
    keepTime(now);
    tellTabs(now);
  }
  const timer = setInterval(() => {
    const now = performance.now();
    lastTick.value = now;
    if (timed.peek().checkClock(now).ending) act((controller) => controller.checkClock(now));
    else noteTime(now - told >= NEWS_MS);
  }, TICK_MS);
  return () => {
    clearInterval(timer);
    timed.value = timed.peek().stopClock(performance.now());
    if (savedGame.peek() === saved) noteTime(true);
  };
}
