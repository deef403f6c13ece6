import { signal } from '@preact/signals';
import { showSource } from '../../game/entrances/games.ts';
import { watch } from '../../library/client.ts';
import type { Found, Query } from '../../library/search.ts';
import { go } from '../../state/route.ts';

const PAGE = 40;

export const query = signal<Query>({ text: '', limit: PAGE });
export const found = signal<Found | undefined>(undefined);

export function search(change: Partial<Query>): void {
  query.value = { ...query.value, ...change, limit: PAGE };
}

export function showMore(): void {
  query.value = { ...query.value, limit: query.value.limit + PAGE };
}

showSource.answer((source) => {
  search({ text: '', source });
  go('games');
});

export function runSearch(): () => void {
  const asked = query.value;
  return watch(
    (library) => library.search(asked),
    (answer) => {
      found.value = answer;
      if (asked.source !== undefined && !answer.sources.has(asked.source))
        search({ source: undefined });
    },
  );
}
