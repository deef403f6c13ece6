import type { AnalyzeOptions, Engine } from '../../engine/types.ts';
import type { Game } from '../../rules/index.ts';
import type { Book, BookMove } from '../book.ts';
import { BookStore } from '../file/store.node.ts';
import { backUp } from '../graph/back-up.ts';
import { loadBook } from '../index.node.ts';
import { growAlongGames, replacingLostLeaves } from './grow.ts';
import { Plays } from './plays.ts';
import { findLeaf, type Search } from './search.ts';

/** A book's file that a player plays from, and that takes in the games that are played. */
export class LearningBook {
  readonly #path: string;
  #book: Book;

  private constructor(path: string, book: Book) {
    this.#path = path;
    this.#book = book;
  }

  static async open(path: string): Promise<LearningBook> {
    return new LearningBook(path, await loadBook(path));
  }

  moves(position: string): BookMove[] {
    return this.#book.moves(position);
  }

  /** Adds a game's opening to the file, as `book grow --games` does. */
  async learn(
    game: Game,
    engine: Engine,
    limits: Pick<AnalyzeOptions, 'level' | 'depth' | 'time'>,
  ): Promise<void> {
    const search: Search = async function* (questions) {
      for (const question of questions) yield findLeaf(engine, { ...question, ...limits });
    };
    const store = await BookStore.open(this.#path);
    const { table } = store;
    const adding = growAlongGames(table, new Plays().add(game), { search });
    for await (const _ of replacingLostLeaves(table, adding, { search }));
    await backUp(table);
    await store.save();
    this.#book = await loadBook(this.#path);
  }
}
