import type { GameRecord } from 'flipline/formats';
import type { Batch } from './database.ts';
import type { Slot } from './game-library.ts';

export interface Query {
  /** Words that must each be in a name, the event or the date, or begin the moves. */
  text: string;
  /** Left out to search every source. */
  source?: string;
  limit: number;
}

export interface Found {
  /** The first `limit` of `total` matches. */
  games: { slot: Slot; record: GameRecord }[];
  total: number;
  /** The number of games from each source, whether they match or not. */
  sources: Map<string, number>;
}

export function searchBatches(batches: Batch[], { text, source, limit }: Query): Found {
  const found: Found = { games: [], total: 0, sources: new Map() };
  const matches = matcher(text);
  for (const batch of batches) {
    const wanted = source === undefined || source === batch.source;
    // Files run from old to new, and the newest games are shown first.
    for (let index = batch.games.length - 1; index >= 0; index--) {
      const record = batch.games[index];
      if (!record) continue;
      found.sources.set(batch.source, (found.sources.get(batch.source) ?? 0) + 1);
      if (wanted && matches(record) && ++found.total <= limit) {
        found.games.push({ slot: { batch: batch.id, index }, record });
      }
    }
  }
  return found;
}

/** Ignores letter case, Latin accents and character width. The marks on kana make another name. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

function matcher(text: string): (record: GameRecord) => boolean {
  const tests = fold(text)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      // An archive repeats a few thousand names, so each is folded once.
      const answers = new Map<string | null, boolean>([[null, false]]);
      const holdsWord = (field: string | null): boolean => {
        if (!answers.has(field)) answers.set(field, fold(field ?? '').includes(word));
        return answers.get(field) === true;
      };
      return ({ black, white, event, date, moves }: GameRecord) =>
        [black, white, event, date].some(holdsWord) || (word.length > 1 && moves.startsWith(word));
    });
  return (record) => tests.every((test) => test(record));
}
