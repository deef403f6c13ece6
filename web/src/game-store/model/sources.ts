// A source goes by its file's name, but two different files may share one.
import { type Batch, gamesOf, SINGLE, type StoredGame } from './batches.ts';

/**
 * Gives arriving games their source. They join a stored one of their name, and inherit its `own`
 * flag, only if they continue it. Otherwise they get a name such as `games.pgn (2)`.
 */
export function assignSources(
  stored: Batch[],
  arriving: Batch[],
  known: ReadonlyMap<string, StoredGame>,
  ownIsStated: boolean,
): Batch[] {
  const sources = Map.groupBy(stored, ({ source }) => source);
  const groups = Map.groupBy(arriving, ({ source }) => source);

  function continues(old: Batch[], group: Batch[]): boolean {
    if (ownIsStated && old[0].own === group[0].own) return true;
    const imports = new Set(old.map(importOf));
    if (group.some((batch) => imports.has(importOf(batch)))) return true;
    // A later download of a collection holds most of the earlier one.
    const again = new Set(gamesOf(group).map(({ id }) => known.get(id)?.id));
    const games = gamesOf(old);
    return games.filter(({ id }) => again.has(id)).length > games.length / 2;
  }

  return [...groups].flatMap(([name, group]) => {
    if (name === SINGLE || !sources.has(name)) return group;
    for (let count = 1; ; count++) {
      const source = count === 1 ? name : `${name} (${count})`;
      const old = sources.get(source);
      if (old ? continues(old, group) : !groups.has(source)) {
        return group.map((batch) => ({ ...batch, source, own: old?.[0].own ?? batch.own }));
      }
    }
  });
}

/** The batches of one import share the first part of their ids. */
const importOf = ({ id }: Batch): string => id.split('.')[0];
