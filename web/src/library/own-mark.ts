// An export is one file for all sources. A tag tells the user's own games from the masters' in it.
import type { GameRecord } from 'flipline/formats';

const MY_GAMES = 'My games';

export function markAsOwn(record: GameRecord): GameRecord {
  return { ...record, tags: { ...record.tags, FliplineSource: MY_GAMES } };
}

/** The game as it was before it was marked, or `undefined` if it has no mark. */
export function unmarkOwn({ tags, ...record }: GameRecord): GameRecord | undefined {
  if (tags?.FliplineSource !== MY_GAMES) return undefined;
  const { FliplineSource, ...others } = tags;
  return Object.keys(others).length > 0 ? { ...record, tags: others } : record;
}
