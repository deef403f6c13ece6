import TinyQueue from 'tinyqueue';
import { BLACK, Game, PASS } from '../../rules/index.ts';
import { boardOf, countEmpties, type Key, storedKey } from '../graph/key.ts';
import { successors } from '../graph/moves.ts';
import { Table } from '../graph/table.ts';

export const DEFAULT_PLIES = 24;

/** The positions of some games' openings, and how many of the games reached each. */
export class Plays {
  readonly #positions = new Table();
  readonly #counts: number[] = [];
  readonly #starts = new Set<number>();
  #games = 0;

  /** Counts the positions of a game's first `plies` moves. */
  add(game: Game, plies = DEFAULT_PLIES): this {
    const replay = new Game(game.start);
    this.#games++;
    this.#starts.add(this.#count(replay));
    let played = 0;
    for (const { move } of game.history) {
      if (played === plies) break;
      replay.play(move);
      if (move !== PASS) played++;
      this.#count(replay);
    }
    return this;
  }

  /** Each position, with the share of the games that reached it in any order of moves. */
  *shares(): Generator<{ key: Key; share: number }> {
    for (const [index, count] of this.#counts.entries()) {
      yield { key: this.#positions.key(index), share: count / this.#games };
    }
  }

  /**
   * Each position once, with a position from which a move leads to it. The most played comes first,
   * of those that a move joins to the ones before; of equally played ones, the earliest.
   */
  *mostPlayedFirst(): Generator<{ key: Key; parent?: Key }> {
    const [positions, counts] = [this.#positions, this.#counts];
    const queue = new TinyQueue<{ index: number; empties: number; parent?: Key }>(
      [],
      (a, b) => counts[b.index] - counts[a.index] || b.empties - a.empties,
    );
    const isQueued = new Uint8Array(positions.size);
    const offer = (index: number | undefined, parent?: Key): void => {
      if (index === undefined || isQueued[index]) return;
      isQueued[index] = 1;
      queue.push({ index, empties: countEmpties(positions.key(index)), parent });
    };

    for (const start of this.#starts) offer(start);
    for (let next = queue.pop(); next; next = queue.pop()) {
      const key = positions.key(next.index);
      yield { key, parent: next.parent };
      for (const child of successors(boardOf(key), BLACK)) offer(positions.find(child.key), key);
    }
  }

  #count(game: Game): number {
    const index = this.#positions.add(storedKey(game));
    this.#counts[index] = (this.#counts[index] ?? 0) + 1;
    return index;
  }
}
