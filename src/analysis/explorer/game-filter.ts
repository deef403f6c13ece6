import * as v from 'valibot';
import { checkArgument, NUMBER, TEXT } from '../../arguments.ts';
import { type GameRecord, yearOf } from '../../formats/record/record.ts';
import { nameTest } from './names.ts';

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

const NAME = v.optional(TEXT);
const YEAR = v.optional(NUMBER);
const GAME_FILTER = v.object({ player: NAME, black: NAME, white: NAME, from: YEAR, to: YEAR });

/** Tells the games that a filter keeps. */
export function gameTest(
  filter: GameFilter,
): (record: Pick<GameRecord, 'black' | 'white' | 'date'>) => boolean {
  checkArgument('filter', filter, GAME_FILTER);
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
