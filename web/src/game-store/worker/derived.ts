// A game's review, summary and cards go and come back with the game.
import type { Item } from '../../storage/database.ts';
import { changeItems, readKeys } from '../../storage/items.ts';
import { gamesOf } from '../model/batches.ts';
import { DERIVED_KINDS, isLineId, UNFINISHED } from '../model/kinds.ts';
import type { Merged } from '../model/merge.ts';
import type { StoredGames } from './stored-games.ts';

/** Removes what was derived from games that are gone, and returns it. */
export async function dropOrphans(games: StoredGames): Promise<Item[]> {
  const dropped: Item[] = [];
  try {
    // The keys are read first: a game is always stored before what is derived from it.
    const keys = (await Promise.all(DERIVED_KINDS.map(readKeys))).flat();
    if (keys.length === 0) return [];
    const live = new Set(gamesOf(await games.everyCopy()).map(({ id }) => id));
    const orphans = keys.filter(({ id }) => !live.has(id) && !isLineId(id));
    await changeItems(orphans, (key, stored) => {
      if (stored) dropped.push(stored);
      return { ...key, changed: Date.now() };
    });
    return dropped;
  } catch {
    // They stay until storage can be reached again.
    return [];
  }
}

/**
 * After a merge, gives the id to store an arriving item under. There is none for what was derived
 * from a game that is not here, nor for an unfinished game that has ended here since. A friend's game
 * whose result is unsent arrives as both a game and an unfinished one, and keeps both.
 */
export function idsAfter({ batches, added, known }: Merged): (item: Item) => string | undefined {
  const filed = new Map<string, number>();
  for (const batch of batches) for (const { id } of batch.games) filed.set(id, batch.added);
  const isNew = new Set(gamesOf(added).map(({ id }) => id));
  return ({ kind, id, changed }) => {
    if (kind === UNFINISHED)
      return !isNew.has(id) && (filed.get(id) ?? 0) > changed ? undefined : id;
    if (!DERIVED_KINDS.includes(kind) || isLineId(id)) return id;
    return known.get(id)?.id ?? (filed.has(id) ? id : undefined);
  };
}

/** Puts back what `dropOrphans` took, unless the game has been reviewed again since. */
export function putBack(items: Item[], merged: Merged): Promise<boolean> {
  const idOf = idsAfter(merged);
  const moved = items.flatMap((item) => {
    const id = idOf(item);
    return id ? { ...item, id } : [];
  });
  return changeItems(moved, (item, stored) => (stored ? undefined : item)).then(
    () => true,
    () => false,
  );
}
