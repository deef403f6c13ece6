import { signal } from '@preact/signals';
import type { GameRecord } from 'flipline/formats';
import { showSource } from '../../game/entrances/games.ts';
import { t } from '../../i18n/games.ts';
import { ask, watch } from '../../library/client.ts';
import type { Slot } from '../../library/game-library.ts';
import type { Found, Query } from '../../library/search.ts';
import { notify } from '../../state/notices.ts';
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

export async function deleteGame(slot: Slot, record: GameRecord): Promise<void> {
  const done = await ask((library) => library.set(slot, null));
  offerUndo(done, t().games.deleted, () => ask((library) => library.set(slot, record)));
}

export async function deleteSource(source: string): Promise<void> {
  const done = await ask((library) => library.removeSource(source));
  offerUndo(done, t().games.deletedSource(source), () =>
    ask((library) => library.restoreSource(source)),
  );
}

function offerUndo(
  done: boolean | undefined,
  text: string,
  undo: () => Promise<boolean | undefined>,
): void {
  const refused = (): void => notify({ text: t().storage.refused, lasting: true });
  const run = async (): Promise<void> => {
    if ((await undo()) === false) refused();
  };
  if (done) notify({ text, action: { label: t().common.undo, run } });
  else if (done === false) refused();
}
