import { computed, signal } from '@preact/signals';
import { showSource } from '../../game/entrances/games.ts';
import { myGames, usersSide } from '../../game/names.ts';
import { lossesIn, reviewSummaries } from '../../game/reviews.ts';
import { SINGLE, type StoredGame } from '../../game-store/model/batches.ts';
import { watch } from '../../game-store/page/client.ts';
import type { Found, Selection } from '../../game-store/worker/search.ts';
import { go } from '../../state/route.ts';

const PAGE = 40;

interface View {
  text: string;
  /** `SINGLE` stands for all of the user's games. */
  source?: string;
  order: 'arrival' | 'worst' | 'best';
  /** Only games that lost at least this many discs. */
  leastLoss: number;
  limit: number;
}

export const view = signal<View>({ text: '', order: 'arrival', leastLoss: 0, limit: PAGE });
export const found = signal<Found | undefined>(undefined);
/** The games that have a review, while the list goes by their losses. */
const reviewed = signal<StoredGame[]>([]);

export const byLoss = computed(() => view.value.order !== 'arrival' || view.value.leastLoss > 0);

/** The discs that the user lost in a game. Where neither side is known as theirs, both count. */
function lossOf({ id, record }: StoredGame): number | undefined {
  const losses = lossesIn(id, record.moves);
  const side = usersSide(record);
  return losses && (side ? losses[side] : losses.black + losses.white);
}

/** The games that are listed, and so exported. */
export const selection = computed((): Selection => {
  const { text, source, order, leastLoss } = view.value;
  const chosen = { text: text.trim(), ...(source === SINGLE ? myGames() : { source }) };
  if (!byLoss.value) return chosen;
  const ids = reviewed.value
    .map((game) => ({ id: game.id, loss: lossOf(game) ?? -1 }))
    .filter(({ loss }) => loss >= leastLoss)
    .sort((a, b) => (order === 'best' ? a.loss - b.loss : b.loss - a.loss))
    .map(({ id }) => id);
  return { ...chosen, ids };
});

export function search(change: Partial<View>): void {
  view.value = { ...view.value, ...change, limit: PAGE };
}

export function showMore(): void {
  view.value = { ...view.value, limit: view.value.limit + PAGE };
}

showSource.answer((source) => {
  search({ text: '', source, order: 'arrival', leastLoss: 0 });
  go('games');
});

export function runSearch(): () => void {
  const { source, order, limit } = view.value;
  const query = { ...selection.value, limit, ranked: order !== 'arrival' };
  return watch(
    (store) => store.search(query),
    (answer) => {
      found.value = answer;
      if (source && !answer.sources.has(source)) search({ source: undefined });
    },
  );
}

export function watchReviewed(): (() => void) | undefined {
  if (!byLoss.value) return undefined;
  const ids = [...(reviewSummaries.all?.keys() ?? [])];
  return watch(
    (store) => store.games({ ids }),
    (games) => {
      reviewed.value = games;
    },
  );
}
