import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { openBackup, showSource } from '../../game/entrances/games.ts';
import { SIDE } from '../../game/line.ts';
import { myNames, usersSide } from '../../game/names.ts';
import { accuracyIn, reviewSummaries } from '../../game/reviews.ts';
import { SINGLE, type StoredGame } from '../../game-store/model/batches.ts';
import { watch } from '../../game-store/page/client.ts';
import type { Found } from '../../game-store/worker/listing.ts';
import type { Selection } from '../../game-store/worker/search.ts';
import { go, replaceAddress, route } from '../../state/route.ts';
import { stored } from '../../storage/stored.ts';
import { restore } from './restore.ts';

const PAGE = 40;

const YEAR = v.optional(v.pipe(v.unknown(), v.transform(Number), v.integer()));

/** What a link from another screen narrows the list to. `color` is the player's, or else the user's. */
const LINK = v.object({
  player: v.optional(v.string()),
  color: v.optional(SIDE),
  opening: v.optional(v.string()),
  from: YEAR,
  to: YEAR,
});

const VIEW = v.object({
  text: v.string(),
  /** `SINGLE` stands for all of the user's games. */
  source: v.optional(v.string()),
  link: v.optional(LINK),
  order: v.picklist(['newest', 'arrival', 'worst', 'best']),
  limit: v.number(),
});

export type View = v.InferOutput<typeof VIEW>;

const WHOLE_LIST: View = { text: '', order: 'newest', limit: PAGE };

/** It is stored, so that a reload shows the same rows. */
export const view = stored<View>('sessionStorage', 'games-view', VIEW, WHOLE_LIST);
export const found = signal<Found | undefined>(undefined);
/** The games that have a review, while the list goes by it. */
const reviewed = signal<StoredGame[]>([]);

const isRanked = computed(() => view.value.order === 'worst' || view.value.order === 'best');

/** The user's accuracy in a game. Where neither side is known as theirs, the mean of both. */
function accuracyOf({ id, record }: StoredGame): number | undefined {
  const accuracy = accuracyIn(id, record.moves);
  const side = usersSide(record);
  return accuracy && (side ? accuracy[side] : (accuracy.black + accuracy.white) / 2);
}

/** The games that are listed, and so exported and reviewed. */
export const selection = computed((): Selection => {
  const { text, source, order, link: { player, color, ...link } = {} } = view.value;
  const chosen: Selection = {
    text: text.trim(),
    names: myNames.value,
    ...(source === SINGLE ? { own: true } : { source }),
    ...link,
    ...(player ? { [color ?? 'player']: player } : { side: color }),
  };
  if (!isRanked.value) return chosen;
  const ids = reviewed.value
    .map((game) => ({ id: game.id, accuracy: accuracyOf(game) ?? -1 }))
    .filter(({ accuracy }) => accuracy >= 0)
    .sort((a, b) => (order === 'best' ? b.accuracy - a.accuracy : a.accuracy - b.accuracy))
    .map(({ id }) => id);
  return { ...chosen, ids };
});

export const isNarrowed = computed(() => {
  const { text, source, link } = view.value;
  return Boolean(text.trim() || link) || source !== undefined || isRanked.value;
});

export function search(change: Partial<View>): void {
  view.value = { ...view.peek(), ...change, limit: PAGE };
}

export function showMore(): void {
  view.value = { ...view.value, limit: view.value.limit + PAGE };
}

openBackup.answer(restore);

showSource.answer((source) => {
  view.value = { ...WHOLE_LIST, source };
  go('games');
});

// An address such as #/games?player=Lee&color=black sets the view, which is then the user's to change.
effect(() => {
  const { screen, query } = route.value;
  if (screen !== 'games' || query.size === 0) return;
  const link = v.parse(v.fallback(LINK, {}), Object.fromEntries(query));
  view.value = {
    ...WHOLE_LIST,
    text: query.get('q') ?? '',
    source: query.has('mine') ? SINGLE : undefined,
    link: Object.keys(link).length > 0 ? link : undefined,
  };
  replaceAddress('#/games');
});

export function runSearch(): () => void {
  const { source, order, limit } = view.value;
  const listed = order === 'worst' || order === 'best' ? 'ids' : order;
  const query = { ...selection.value, limit, order: listed } as const;
  return watch(
    (store) => store.search(query),
    (answer) => {
      found.value = answer;
      if (source && !answer.sources.has(source)) search({ source: undefined });
    },
  );
}

export function watchReviewed(): (() => void) | undefined {
  if (!isRanked.value) return undefined;
  const ids = [...(reviewSummaries.all?.keys() ?? [])];
  return watch(
    (store) => store.games({ ids }),
    (games) => {
      reviewed.value = games;
    },
  );
}
