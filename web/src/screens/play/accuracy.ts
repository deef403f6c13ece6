// A game is reviewed as soon as it ends, for its accuracy. The review is kept, so it then opens at once.
import { computed } from '@preact/signals';
import { think } from '../../state/engine.ts';
import { ownSide, recordOf } from './saved-game.ts';
import { ending, forThisTurn, savedGame } from './state.ts';

/** Fewer moves than this say nothing about how well someone played. */
const LEAST_MOVES = 8;

/** The user's, from 0 to 100.  */
export const accuracy = forThisTurn<number>();

/** The side whose accuracy is to be shown, once the game has ended. */
export const judgedSide = computed(() => {
  const { moves, dealt } = savedGame.value;
  const isJudged = ending.value && moves.length - dealt >= LEAST_MOVES;
  return isJudged ? ownSide(savedGame.value) : undefined;
});

export function runAccuracy(): (() => void) | undefined {
  const saved = savedGame.value;
  const side = judgedSide.value;
  if (!side) return undefined;
  return think(
    async ({ engine, book, signal }) => {
      const { loadReview, makeReview, reviewEffort } = await import('../../game/reviews.ts');
      const { start, moves, xot } = recordOf(saved);
      const game = { id: saved.id, start, moves, xot, effort: reviewEffort.peek() };
      return (await loadReview(saved.id, game)) ?? makeReview(engine, game, { book, signal });
    },
    ({ review }) => {
      accuracy.value = review.performance[side].accuracy;
    },
  );
}
