// The cards of the user's mistakes: an index of the kept reviews, which hold all else about them.
import { computed, signal } from '@preact/signals';
import { myNames } from '../../../game/names.ts';
import { reviewSummaries } from '../../../game/reviews.ts';
import { GAME_CARDS } from '../../../game-store/model/game-cards.ts';
import { CARD_INDEX } from '../../../game-store/model/kinds.ts';
import { watch } from '../../../game-store/page/client.ts';
import { Collection } from '../../../storage/collection.ts';

/** By the game's id. */
export const gameCards = new Collection(CARD_INDEX, GAME_CARDS);

/** Whether the index has caught up with the reviews, the games and the user's names. */
export const deckIsFilled = signal(false);

/** Version 2 made cards of some book moves that are no longer blamed, so its cards are made again. */
const CARDS_VERSION = 3;

/** Each changes when its game is reviewed again. */
const reviewStamps = computed(() => {
  const summaries = reviewSummaries.all;
  const stamps = [...(summaries ?? [])].map(
    ([id, { level, black, white }]) =>
      [id, `${CARDS_VERSION}: ${level} ${black} ${white}`] as const,
  );
  return summaries && new Map(stamps);
});

/** The cards of an earlier review are left out, since a deeper one may have cleared their moves. */
export const mistakeCards = computed(() => {
  const stamps = reviewStamps.value;
  if (!stamps || !gameCards.all) return undefined;
  return [...gameCards.all]
    .filter(([gameId, { review }]) => review === stamps.get(gameId))
    .flatMap(([gameId, { cards }]) => cards.map((card) => ({ ...card, gameId })));
});

/** An effect that brings the index up to date. Each part that it stores makes it ask for the next. */
export function fillDeck(): (() => void) | undefined {
  const [stamps, indexed, names] = [reviewStamps.value, gameCards.all, myNames.value];
  if (!stamps || !indexed) return undefined;
  deckIsFilled.value = stamps.size + indexed.size === 0;
  if (deckIsFilled.peek()) return undefined;
  const known = new Map(
    [...indexed].map(([id, { review, side, players }]) => [id, { review, side, players }]),
  );
  return watch(
    (store) => store.changedCards(names, stamps, known),
    (changes) => {
      deckIsFilled.value = changes.length === 0;
      void gameCards.setAll(changes);
    },
  );
}
