import { type GameRecord, yearOf } from '../../formats/record.ts';

/** Which games count. A name matches if it holds each word given, in any order, case or accent. */
export interface GameFilter {
  /** A player of either colour. */
  player?: string;
  black?: string;
  white?: string;
  /** The first and last year. Either leaves out the games that have no date. */
  from?: number;
  to?: number;
}

export function gameTest(filter: GameFilter): (record: GameRecord) => boolean {
  const [isPlayer, isBlack, isWhite] = [filter.player, filter.black, filter.white].map(nameTest);
  const { from = -Infinity, to = Infinity } = filter;
  const anyYear = from === -Infinity && to === Infinity;
  return (record) => {
    const { black, white } = record;
    if (!(isBlack(black) && isWhite(white) && (isPlayer(black) || isPlayer(white)))) return false;
    if (anyYear) return true;
    const year = yearOf(record);
    return year !== undefined && year >= from && year <= to;
  };
}

function nameTest(query = ''): (name: string | null) => boolean {
  const words = fold(query).match(/[^\s,]+/g);
  if (!words) return () => true;
  return (name) => {
    const folded = fold(name ?? '');
    return words.every((word) => folded.includes(word));
  };
}

/** Drops Latin accents only: the marks on kana make a different name. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}
