// The clocks. They run from the user's first move, and only while the game is in sight and can go on.
import { computed, signal } from '@preact/signals';
import { type Side, sideOf } from '../../game/line.ts';
import { engineState } from '../../state/engine.ts';
import { unsettled } from './advice.ts';
import { bankedTime } from './saved-game.ts';
import { begun, change, ending, forThisTurn, game, savedGame, usersTurn } from './state.ts';
import { startStopwatch, turnTime } from './stopwatch.ts';

const inSight = signal(!document.hidden);
document.addEventListener('visibilitychange', () => {
  inSight.value = !document.hidden;
});

/** Set while the computer's move is held back for the eye, which costs it no time. */
export const replyChosen = forThisTurn<true>();

const running = computed(() => {
  if (!savedGame.value.clock || !begun.value || ending.value) return false;
  if (!inSight.value || unsettled.value) return false;
  return usersTurn.value || (engineState.value.status === 'ready' && !replyChosen.value);
});

/** Seconds, or nothing in a game without clocks. */
export function timeLeft(side: Side): number | undefined {
  const banked = banks.value[side];
  const toMove = side === sideOf(game.value.turn);
  if (banked === undefined) return undefined;
  if (savedGame.value.outOfTime === side) return 0;
  return Math.max(0, banked - (toMove ? turnTime.value : 0));
}

const banks = computed(() => ({
  black: bankedTime(savedGame.value, 'black'),
  white: bankedTime(savedGame.value, 'white'),
}));

export function runClock(): (() => void) | undefined {
  if (!running.value) return undefined;
  return startStopwatch(() => {
    const side = sideOf(game.value.turn);
    if (timeLeft(side) === 0) change({ outOfTime: side });
  });
}
