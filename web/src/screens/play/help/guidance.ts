// The welcome on a first visit, and what is offered after a game.
import { computed, effect, signal } from '@preact/signals';
import { startPlaying } from '../../../game/entrances/play.ts';
import { ratingHistory } from '../../../game/rating.ts';
import { go } from '../../../state/route.ts';
import { nextLevel } from '../ladder.ts';
import { hasPlayedBefore } from '../options.ts';
import { begun, ending, game, savedGame } from '../state.ts';

const welcomed = signal(hasPlayedBefore());
export const isNewcomer = computed(() => {
  const { playedOn, opening } = savedGame.value;
  return !welcomed.value && !playedOn && opening !== 'sparring';
});

export function endWelcome(): void {
  welcomed.value = true;
}

startPlaying.answer(() => {
  endWelcome();
  go('play');
});

effect(() => {
  if (begun.value) endWelcome();
});

/** What the game on the board did to the user's rating, if it has ended and counted. */
export const ratingPoint = computed(() =>
  ratingHistory.value.find(({ id }) => id === savedGame.value.id),
);

/** Another level to try after the game, or the lessons. */
export const suggestion = computed((): number | 'lessons' | undefined => {
  const { opponent, side, level, playedOn } = savedGame.value;
  const end = ending.value;
  if (opponent !== 'computer' || playedOn || !end?.winner) return undefined;
  const margin = end.by === 'discs' ? end.margin / game.value.size ** 2 : 0;
  const next = nextLevel({
    level,
    won: end.winner === side,
    margin,
    rating: ratingPoint.value?.rating,
  });
  return next === level ? undefined : next;
});
