import { foldName } from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import { type Batch, filterGames, type StoredGame } from './batches.ts';

/** Which games are meant. Each field that is given narrows it. */
export interface Selection {
  /** Words that must each be in a name, the event or the date, or begin the moves. */
  text?: string;
  source?: string;
  /** The user's own games, or the masters'. */
  own?: boolean;
  ids?: string[];
}

export interface Query extends Selection {
  limit: number;
}

export interface Found {
  /** The first `limit` of `total` matches. */
  games: (StoredGame & { source: string })[];
  total: number;
  /** Every source, whether its games match or not. */
  sources: Map<string, { own: boolean }>;
}

export function select(batches: Batch[], { text = '', source, own, ids }: Selection): Batch[] {
  const chosen = batches.filter(
    (batch) => batch.source === (source ?? batch.source) && batch.own === (own ?? batch.own),
  );
  if (!text && !ids) return chosen;
  const matches = matcher(text);
  const wanted = ids && new Set(ids);
  return filterGames(chosen, ({ id, record }) => (wanted?.has(id) ?? true) && matches(record));
}

export function searchBatches(batches: Batch[], query: Query): Found {
  const sources = new Map(batches.map(({ source, own }) => [source, { own }]));
  const found: Found = { games: [], total: 0, sources };
  for (const { games, source } of select(batches, query)) {
    const listed = games.slice(0, query.limit - found.games.length);
    found.games.push(...listed.map((game) => ({ ...game, source })));
    found.total += games.length;
  }
  return found;
}

function matcher(text: string): (record: GameRecord) => boolean {
  const tests = foldName(text)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      // An archive repeats a few thousand names, so each is folded once.
      const answers = new Map<string | null, boolean>([[null, false]]);
      const holdsWord = (field: string | null): boolean => {
        if (!answers.has(field)) answers.set(field, foldName(field ?? '').includes(word));
        return answers.get(field) === true;
      };
      return ({ black, white, event, date, moves }: GameRecord) =>
        [black, white, event, date].some(holdsWord) || (word.length > 1 && moves.startsWith(word));
    });
  return (record) => tests.every((test) => test(record));
}
