import { makeSquare, parseSquare } from '../../../rules/index.ts';
import { emptiesOf, sizeOfPosition } from '../../position.ts';

/** A side's letter in a position's text. */
export type Letter = 'X' | 'O';
type Step = readonly [across: number, down: number];

export const EMPTY = '-';
const AROUND: readonly Step[] = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => [across, down] as const))
  .filter(([across, down]) => across !== 0 || down !== 0);

/** The shapes on a board that players talk about. Squares go by their names. */
export class Grid {
  readonly #cells: string;
  readonly #size: number;

  constructor(position: string) {
    this.#cells = position.slice(0, position.indexOf(' '));
    this.#size = sizeOfPosition(position);
  }

  /** The squares that hold this side's discs. */
  discs(letter: Letter): string[] {
    return [...this.#cells].flatMap((cell, i) =>
      cell === letter ? makeSquare(i, this.#size) : [],
    );
  }

  emptyShare(): number {
    return emptiesOf(this.#cells) / this.#cells.length;
  }

  emptyCorners(): string[] {
    return this.#corners().filter((corner) => this.#at(corner) === EMPTY);
  }

  /** The empty corner that a square touches, if there is one. */
  emptyCornerBeside(square: string): string | undefined {
    return this.emptyCorners().find((corner) => this.#neighbours(square).includes(corner));
  }

  isOnEdge(square: string): boolean {
    return this.#neighbours(square).length < AROUND.length;
  }

  touchesEmpty(square: string): boolean {
    return this.#neighbours(square).some((other) => this.#at(other) === EMPTY);
  }

  /** Whether a square lies on an edge, with this next to it both ways along the edge. */
  isBetweenOnEdge(square: string, letter: Letter | typeof EMPTY): boolean {
    const isEndColumn = !this.#step(square, [-1, 0]) || !this.#step(square, [1, 0]);
    const along = (way: number): Step => (isEndColumn ? [0, way] : [way, 0]);
    const beside = [-1, 1].map((way) => this.#step(square, along(way)));
    return this.isOnEdge(square) && beside.every((other) => this.#at(other) === letter);
  }

  /** A side's discs that run unbroken along an edge from a corner. They can never be turned. */
  anchoredDiscs(letter: Letter): string[] {
    const found = new Set<string>();
    for (const corner of this.#corners()) {
      for (const step of AROUND.filter(([across, down]) => across === 0 || down === 0)) {
        let square: string | undefined = corner;
        for (; square && this.#at(square) === letter; square = this.#step(square, step)) {
          found.add(square);
        }
      }
    }
    return [...found].sort();
  }

  /** The empty squares that can be reached from this one without crossing a disc. */
  region(square: string): string[] {
    const found = new Set([square]);
    for (const member of found) {
      for (const other of this.#neighbours(member)) if (this.#at(other) === EMPTY) found.add(other);
    }
    return [...found].sort();
  }

  #corners(): string[] {
    const size = this.#size;
    return [0, size - 1, size * (size - 1), size * size - 1].map((i) => makeSquare(i, size));
  }

  #at(square: string | undefined): string | undefined {
    return this.#cells[parseSquare(square ?? '', this.#size) ?? -1];
  }

  #neighbours(square: string): string[] {
    return AROUND.flatMap((step) => this.#step(square, step) ?? []);
  }

  #step(square: string, [across, down]: Step): string | undefined {
    const size = this.#size;
    const index = parseSquare(square, size);
    if (index === undefined) return undefined;
    const [x, y] = [(index % size) + across, Math.floor(index / size) + down];
    return Math.min(x, y) < 0 || Math.max(x, y) >= size
      ? undefined
      : makeSquare(y * size + x, size);
  }
}
