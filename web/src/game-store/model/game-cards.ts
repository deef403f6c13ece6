// The cards that one game's review gives. The worker finds them; the page stores them.
import { cardsOfReview } from 'flipline/analysis';
import * as v from 'valibot';
import { readItems } from '../../storage/items.ts';
import { isReviewOf, KEPT_REVIEW } from './kept-review.ts';
import { REVIEWS } from './kinds.ts';
import { PLAYERS, playersOf } from './players.ts';
import type { UsersGame } from './users-games.ts';

export const GAME_CARDS = v.object({
  /** What the cards were made from: a stamp of the review, and the user's side. */
  review: v.string(),
  side: v.picklist(['black', 'white']),
  start: v.string(),
  moves: v.string(),
  players: PLAYERS,
  cards: v.array(v.object({ id: v.string(), priority: v.number(), number: v.number() })),
});

type GameCards = v.InferOutput<typeof GAME_CARDS>;
export type MadeFrom = Pick<GameCards, 'review' | 'side' | 'players'>;

/** Few enough that storing them does not hold up the page. */
const GAMES_AT_ONCE = 100;

/** Some of the entries that are missing or out of date. `undefined` is one to remove. */
export async function changedCards(
  games: UsersGame[],
  stamps: ReadonlyMap<string, string>,
  known: ReadonlyMap<string, MadeFrom>,
): Promise<[id: string, cards: GameCards | undefined][]> {
  const reviewed = games.filter(({ id }) => stamps.has(id));
  const ids = new Set(reviewed.map(({ id }) => id));
  const gone = [...known.keys()].filter((id) => !ids.has(id));
  if (gone.length > 0) return gone.slice(0, GAMES_AT_ONCE).map((id) => [id, undefined]);

  const stale = reviewed
    .filter(({ id, side, record }) => {
      const made = known.get(id);
      const samePlayers = JSON.stringify(made?.players) === JSON.stringify(playersOf(record));
      return made?.review !== stamps.get(id) || made?.side !== side || !samePlayers;
    })
    .slice(0, GAMES_AT_ONCE);
  const items = await readItems(stale.map(({ id }) => ({ kind: REVIEWS, id })));
  return stale.map(({ id, record, side }, index) => {
    const kept = v.safeParse(KEPT_REVIEW, items[index]?.value);
    const fits = kept.success && isReviewOf(kept.output.review, record);
    const cards = fits ? cardsOfReview(kept.output.review, side) : [];
    const { start, moves } = record;
    const review = stamps.get(id) ?? '';
    return [id, { review, side, start, moves, players: playersOf(record), cards }];
  });
}
