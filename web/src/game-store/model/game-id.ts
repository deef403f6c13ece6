import type { GameRecord } from 'flipline/formats';

/**
 * Makes the ids of games that arrive together. An id follows from the game, so the same file gives
 * the same ids on every device, and a review finds its game after backups are merged. A game that
 * comes again, as nameless ones do in an archive, is numbered. Stored ids rest on this: never change it.
 */
export function gameIds(): (record: GameRecord) => string {
  const seen = new Map<string, number>();
  return ({ start, moves, black, white, date, event, tags }) => {
    const against = [tags?.FliplineUser, tags?.FliplineLevel];
    const id = hash(JSON.stringify([start, moves, black, white, date, event, ...against]));
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  };
}

/** Two 32-bit multiplicative hashes. The browser's digests are asynchronous, and slow one by one. */
function hash(text: string): string {
  let [high, low] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0xc2b2ae35);
    low ^= low >>> 13;
  }
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
