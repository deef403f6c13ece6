// What a beginner is offered, and a player who has been here before is not.

import { computed, effect, signal } from '@preact/signals';
import { MAX_LEVEL, MIN_LEVEL } from 'flipline/player';
import * as v from 'valibot';
import { startPlaying } from '../../../game/entrances/play.ts';
import { go } from '../../../state/route.ts';
import { stored } from '../../../storage/stored.ts';
import { hasPlayedBefore } from '../options.ts';
import { begun, ending, game, savedGame } from '../state.ts';

/** A newcomer who starts above this level is no beginner. */
const HIGHEST_BEGINNER = 5;
/** One loss by this share of the board says as much as two narrower ones. */
const HEAVY_LOSS = 0.5;

const welcomed = signal(hasPlayedBefore());
export const isNewcomer = computed(() => {
  const { playedOn, opening } = savedGame.value;
  return !welcomed.value && !playedOn && opening !== 'sparring';
});

export const ladderOn = stored('localStorage', 'ladder', v.boolean(), false);

export function endWelcome(): void {
  if (isNewcomer.peek() && savedGame.peek().level <= HIGHEST_BEGINNER) ladderOn.value = true;
  welcomed.value = true;
}

startPlaying.answer(() => {
  endWelcome();
  go('play');
});

effect(() => {
  if (begun.value) endWelcome();
});

/** What to do after the game: a level up after a win, and a level down, or lessons, after losses. */
export const suggestion = computed((): number | 'lessons' | undefined => {
  const { opponent, side, level, playedOn, lostBefore } = savedGame.value;
  const winner = ending.value?.winner;
  const margin = ending.value?.by === 'discs' ? ending.value.margin : 0;
  if (!ladderOn.value || opponent !== 'computer' || playedOn || !winner) return undefined;
  if (winner === side) return level < MAX_LEVEL ? level + 1 : undefined;
  if (level === MIN_LEVEL) return 'lessons';
  return lostBefore === level || margin >= HEAVY_LOSS * game.value.size ** 2
    ? level - 1
    : undefined;
});
