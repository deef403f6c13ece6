import { computed, signal } from '@preact/signals';
import type { Occurrence } from 'flipline/analysis';
import * as v from 'valibot';
import { filterOf, type Narrowing } from '../../../game/ColorAndYears.tsx';
import { openReview } from '../../../game/entrances/review.ts';
import { SIDE } from '../../../game/line.ts';
import { myNames } from '../../../game/names.ts';
import { reviewingAll } from '../../../game/review-all.ts';
import { reviewSummaries } from '../../../game/reviews.ts';
import { watch } from '../../../game-store/page/client.ts';
import { computerWords, loadGame } from '../../../game-store/page/games.ts';
import type { InsightsAnswer } from '../../../game-store/worker/insights.ts';
import { go, route } from '../../../state/route.ts';
import { stored } from '../../../storage/stored.ts';

/** While reviews arrive, the insights are made again after so many. */
const REVIEWS_PER_UPDATE = 10;

/** Whose insights are shown. Without a name they are the user's. */
export const player = computed(() => route.value.query.get('player')?.trim() || undefined);

const NARROWING = v.object({
  /** Whose games it was chosen for. */
  player: v.string(),
  color: v.union([SIDE, v.literal('player')]),
  from: v.string(),
  to: v.string(),
});
const ALL_GAMES = { player: '', color: 'player', from: '', to: '' } as const;
const narrowed = stored<v.InferOutput<typeof NARROWING>>(
  'sessionStorage',
  'insights-games',
  NARROWING,
  ALL_GAMES,
);

/** Which of another player's games count. */
export const narrowing = computed(
  (): Narrowing => (narrowed.value.player === player.value ? narrowed.value : ALL_GAMES),
);

export function narrow(change: Partial<Narrowing>): void {
  narrowed.value = { ...narrowing.value, ...change, player: player.value ?? '' };
}

/** The same as a filter, if it leaves any of their games out. */
export const filter = computed(() => {
  const games = filterOf(player.value ?? '', narrowing.value);
  return games.player === undefined || games.from || games.to ? games : undefined;
});

/** How far each list has been opened. It is stored, so that Back and reload find the same page. */
export const positionsShown = stored(
  'sessionStorage',
  'insights-shown',
  v.record(v.string(), v.number()),
  {},
);

const latest = signal<{ player?: string; answer: InsightsAnswer } | undefined>(undefined);
export const answer = computed(() =>
  latest.value?.player === player.value ? latest.value?.answer : undefined,
);

const reviewsKept = computed(() =>
  Math.floor((reviewSummaries.all?.size ?? 0) / REVIEWS_PER_UPDATE),
);

export function watchInsights(): () => void {
  void reviewsKept.value;
  void reviewingAll.value;
  const query = { player: player.value, myNames: myNames.value, words: computerWords() };
  const games = filter.value;
  return watch<InsightsAnswer>(
    async (store) => store.insights(query, games),
    (found) => {
      latest.value = { player: query.player, answer: found };
    },
  );
}

export function showPlayer(name: string): void {
  go(`review/insights${name.trim() ? `?${new URLSearchParams({ player: name.trim() })}` : ''}`);
}

/** Opens a game's review at a move that the insights point to. */
export async function openOccurrence({ game, number }: Occurrence): Promise<void> {
  const id = answer.value?.insights && answer.value.ids.get(game);
  const found = id ? await loadGame(id) : undefined;
  if (found) openReview({ ...found, at: number - 1 });
}
