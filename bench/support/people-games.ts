import { readGames } from '../../dist/cli/input/input.js';
import { toGame } from '../../dist/formats/index.js';
import { BLACK, type Color, Game } from '../../dist/rules/index.js';
import type { Random } from '../../dist/rules/random.js';

/** A game of people, from the usual start on 8×8. */
export interface PeopleGame {
  /** With its passes. */
  readonly moves: readonly string[];
  readonly ratings?: { readonly black: number; readonly white: number };
  /** Unrated games from one source are taken to be of a like standard. */
  readonly source: string;
}

export function ratingOf({ ratings }: PeopleGame, color: Color): number | undefined {
  return color === BLACK ? ratings?.black : ratings?.white;
}

/** Each position of a game, as one `Game` that moves on, and what was played there. */
export function* turnsOf({ moves }: PeopleGame): Generator<[Game, string]> {
  const game = new Game();
  for (const move of moves) {
    yield [game, move];
    game.play(move);
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Every fourth rated game is kept out of the fit, for checks. */
export function isKeptAside(_: unknown, index: number): boolean {
  return index % 4 === 3;
}

/** The games of files in any format. Rated ones need `black_rating` and `white_rating`. */
export async function readPeopleGames(files: string[], isRated: boolean): Promise<PeopleGame[]> {
  const games: PeopleGame[] = [];
  for (const source of files) {
    for await (const record of readGames([source])) {
      if (record.start !== new Game().start || record.xot) continue;
      const moves = toGame(record).history.map(({ move }) => move);
      const [black, white] = ['black', 'white'].map((side) =>
        Number(record.tags?.[`${side}_rating`]),
      );
      if (isRated && !(black > 0 && white > 0)) {
        throw new Error(`${source}: a game lacks black_rating or white_rating`);
      }
      games.push({ moves, source, ratings: isRated ? { black, white } : undefined });
    }
  }
  return games;
}
