// A game is reviewed as soon as it ends, for its accuracy. The review is kept, so it then opens at once.
import { think } from '../../state/engine.ts';
import { ownSide, recordOf } from './saved-game.ts';
import { begun, ending, forThisTurn, savedGame } from './state.ts';

/** The user's, from 0 to 100. `null` if there is nothing to judge it by. */
export const accuracy = forThisTurn<number | null>();

export function runAccuracy(): (() => void) | undefined {
  const saved = savedGame.value;
  const side = ownSide(saved);
  if (!ending.value || !begun.value || !side) return undefined;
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
