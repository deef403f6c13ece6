// Runs in the worker, which holds the games.
import {
  findInsights,
  type Insights,
  PlayerError,
  type Review,
  withPerformance,
} from 'flipline/analysis';
import { loadBook } from 'flipline/book';
import type { GameRecord } from 'flipline/formats';
import * as v from 'valibot';
import type { Item } from '../../storage/database.ts';
import { changeItems, readKind } from '../../storage/items.ts';
import { type Batch, gamesOf, type StoredGame } from '../model/batches.ts';
import { type ComputerWords, withComputerNames } from '../model/computer-game.ts';
import { isDecidedByBoard } from '../model/details.ts';
import { isReviewOf, KEPT_REVIEW } from '../model/kept-review.ts';
import { REVIEWS } from '../model/kinds.ts';
import { makeSideFinder } from '../model/users-games.ts';

/** `player` is left out for the user, who is known by `myNames` and in games against the computer. */
export interface InsightsQuery {
  player?: string;
  myNames: string[];
  words: ComputerWords;
}

/** `ids` holds the id of each game that the insights point to, by its number there. */
export type InsightsAnswer =
  | { insights: Insights; ids: Map<number, string> }
  | { insights?: undefined; names: string[]; ambiguous: boolean };

/** Replaces each of the user's names. No player in a file is named by a control character. */
const USER = '\u0001';

export async function answerInsights(
  batches: Batch[],
  query: InsightsQuery,
): Promise<InsightsAnswer> {
  const all = gamesOf(batches);
  const games = query.player === undefined ? asUsersGames(all, query) : all;
  const reviews = await readReviews();
  const sources = games.map(({ id, record }): GameRecord | Review => {
    const review = reviews.get(id);
    const finished = isDecidedByBoard(record);
    if (!review || !isReviewOf(review, record)) return { ...record, finished };
    const { black, white, date, result } = record;
    return { ...review, black, white, date, result, finished };
  });
  try {
    const insights = findInsights(sources, {
      player: query.player ?? USER,
      book: await shippedBook(),
    });
    const { habits, repeated, departures, thrownAway, saved } = insights;
    const places = [...repeated, ...departures].flatMap(({ found }) => found);
    const ids = [
      ...places,
      ...habits.flatMap(({ examples }) => examples),
      ...thrownAway,
      ...saved,
    ].map(({ game }) => [game, games[game].id] as const);
    return { insights, ids: new Map(ids) };
  } catch (error) {
    if (!(error instanceof PlayerError)) throw error;
    return { names: error.names, ambiguous: error.code === 'ambiguous-player' };
  }
}

function asUsersGames(games: StoredGame[], { myNames, words }: InsightsQuery): StoredGame[] {
  const sideIn = makeSideFinder(myNames);
  return games.flatMap((game) => {
    const side = sideIn(game.record);
    return side
      ? { ...game, record: { ...withComputerNames(game.record, words), [side]: USER } }
      : [];
  });
}

/** Checking a review takes longer than reading it, so each is checked once. */
const checked = new Map<string, { changed: number; review?: Review }>();

async function readReviews(): Promise<Map<string, Review | undefined>> {
  const reviews = new Map<string, Review | undefined>();
  for await (const items of readKind(REVIEWS)) {
    for (const item of items) {
      const { id, changed } = item;
      if (checked.get(id)?.changed !== changed) {
        checked.set(id, { changed, review: await reviewIn(item) });
      }
      reviews.set(id, checked.get(id)?.review);
    }
  }
  return reviews;
}

const WITH_PERFORMANCE = v.object({ review: v.object({ performance: v.object({}) }) });

/** A review of version 2 lacks its ratings. They take time to work out, so they are then stored. */
async function reviewIn(item: Item): Promise<Review | undefined> {
  const { success, output: kept } = v.safeParse(KEPT_REVIEW, item.value);
  if (!success) return undefined;
  if (v.is(WITH_PERFORMANCE, item.value)) return kept.review;
  const review = await withPerformance(kept.review).catch(() => undefined);
  if (!review) return kept.review;
  // If storage refuses, they are worked out again at the next visit.
  await changeItems([item], (_, stored) =>
    stored?.changed === item.changed ? { ...item, value: { ...kept, review } } : undefined,
  ).catch(() => undefined);
  return review;
}

/** The longest that insights wait for the book, which only adds to them, in milliseconds. */
const BOOK_WAIT = 2000;
let book: ReturnType<typeof shippedBook> | undefined;

function shippedBook(): Promise<Awaited<ReturnType<typeof loadBook>> | undefined> {
  book ??= loadBook().catch(() => {
    book = undefined;
    return undefined;
  });
  return Promise.race([book, new Promise<undefined>((done) => setTimeout(done, BOOK_WAIT))]);
}
