// The transposition table: what earlier searches found out about a position.

import { BLACK, type Board, type Color, EMPTY } from '../../rules/board.ts';
import { createRandom } from '../../rules/random.ts';

const SLOTS = 2 ** 18;

/** What a search of `depth` plies found. The score lies from `lower` to `upper`. */
export interface Entry {
  readonly key: number;
  readonly depth: number;
  readonly lower: number;
  readonly upper: number;
  /** The best move, or the one that came closest. */
  readonly move: number;
}

export class TranspositionTable {
  readonly #entries = new Map<number, Entry>();
  /** Zobrist's random numbers: for each cell and colour, one for each half of a key. */
  readonly #codes: Int32Array;
  readonly #cells: number;

  constructor(size: number) {
    const random = createRandom(size);
    this.#cells = (size + 1) ** 2;
    this.#codes = Int32Array.from({ length: 4 * this.#cells }, () => random() * 2 ** 32);
  }

  /** 53 bits, all that a number holds, which stand for a position. */
  keyOf(board: Board, color: Color): number {
    // Cell 0 is a wall, so its codes are free to tell whose turn it is.
    let low = color === BLACK ? this.#codes[0] : 0;
    let high = color === BLACK ? this.#codes[1] : 0;
    for (let pos = 0; pos < this.#cells; pos++) {
      const disc = board.disc(pos);
      if (disc <= EMPTY) continue;
      const at = 4 * pos + (disc === BLACK ? 0 : 2);
      low ^= this.#codes[at];
      high ^= this.#codes[at + 1];
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  find(key: number): Entry | undefined {
    const entry = this.#entries.get(key & (SLOTS - 1));
    return entry?.key === key ? entry : undefined;
  }

  /** A position has one slot, and takes it from whichever was there. */
  store(entry: Entry): void {
    this.#entries.set(entry.key & (SLOTS - 1), entry);
  }

  clear(): void {
    this.#entries.clear();
  }
}
