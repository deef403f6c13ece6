import * as v from 'valibot';
import { checkArgument, NUMBER, TEXT } from '../../arguments.ts';
import { RECORDS } from '../../formats/arguments.ts';
import { type GameRecord, yearOf } from '../../formats/record/record.ts';
import { checkRecord } from '../arguments.ts';
import { NameQuery } from '../identity/names.ts';

/** Which games count. A name means the players that it fits best, in any order, case or accent. */
export interface GameFilter {
  /** A player of either colour. */
  player?: string;
  black?: string;
  white?: string;
  /** The first and last year. Either leaves out the games that have no date. */
  from?: number;
  to?: number;
}

type Game = Pick<GameRecord, 'black' | 'white' | 'date'>;

const NAME = v.optional(TEXT);
const YEAR = v.optional(NUMBER);
const GAME_FILTER = v.object({ player: NAME, black: NAME, white: NAME, from: YEAR, to: YEAR });

/** Applies a filter to games that come one at a time. Whom a name means may narrow as they come. */
export class GameSelector {
  readonly player?: NameQuery;
  readonly #black?: NameQuery;
  readonly #white?: NameQuery;
  readonly #queries: NameQuery[];
  readonly #years?: [from: number, to: number];

  constructor(filter: GameFilter) {
    checkArgument('filter', filter, GAME_FILTER);
    const { player, black, white, from, to } = filter;
    const queries = [player, black, white].map((name) =>
      name?.trim() ? new NameQuery(name) : undefined,
    );
    [this.player, this.#black, this.#white] = queries;
    this.#queries = queries.filter((query) => query !== undefined);
    if ((from ?? to) !== undefined) this.#years = [from ?? -Infinity, to ?? Infinity];
  }

  /** Whether a game that is kept now is sure to count, whatever comes later. */
  get isSettled(): boolean {
    return this.#queries.every((query) => query.isSettled);
  }

  /** Takes note of a game's names. Returns true if the games kept so far were other people's. */
  see({ black, white }: Game): boolean {
    let narrowed = false;
    for (const query of this.#queries) {
      if (query.see(black)) narrowed = true;
      if (query.see(white)) narrowed = true;
    }
    return narrowed;
  }

  keeps(game: Game): boolean {
    const { black, white } = game;
    if (this.#black?.means(black) === false || this.#white?.means(white) === false) return false;
    if (this.player && !this.player.means(black) && !this.player.means(white)) return false;
    if (!this.#years) return true;
    const year = yearOf(game);
    return year !== undefined && year >= this.#years[0] && year <= this.#years[1];
  }
}

/**
 * Tells the games that a filter keeps. The names in `among` settle whom a name means; without them
 * it means every name that holds its words.
 */
export function gameTest(
  filter: GameFilter,
  among: Iterable<GameRecord> = [],
): (record: Game) => boolean {
  const selector = new GameSelector(filter);
  checkArgument('among', among, RECORDS);
  for (const record of among) {
    checkRecord('each game', record);
    selector.see(record);
  }
  return (record) => selector.keeps(record);
}
