import type { GameRecord } from '../../formats/record/record.ts';
import { Replay } from '../../formats/record/replay.ts';
import {
  type Game,
  invertSymmetry,
  SYMMETRIES,
  type Symmetry,
  transformPosition,
} from '../../rules/index.ts';
import { emptiesOf } from '../../rules/position-text.ts';

/** Where a game passes through the position. */
export interface Sighting {
  /** The moves that lead there. */
  readonly played: number;
  /** Where the next move starts in the game's transcript. */
  readonly offset: number;
  /** Turns the game's board into the asker's. */
  readonly symmetry: Symmetry;
}

const ALL_IMAGES = 0xff;
const MOST_REMEMBERED = 50_000;
const LETTER_A = 'a'.charCodeAt(0);
const DIGIT_0 = '0'.charCodeAt(0);

/**
 * Finds one position in games, under symmetry and transposition, with no index. A disc never
 * leaves the board, so a game is out once it plays on a square that is empty in the position. That
 * settles nearly every game from its transcript alone, and only the rest are replayed.
 */
export class PositionFinder {
  readonly #size: number;
  readonly #empties: number;
  /** The position as each symmetry's games would have it. */
  readonly #images: string[];
  /** For each square, a bit for each image that has a disc there. */
  readonly #occupied: Uint8Array;
  /** Games share their openings, so each is replayed once. -1 is no match. */
  readonly #replayed = new Map<string, number>();
  #start = '';
  #startEmpties = 0;

  /** `game` has a side to move that need not pass. */
  constructor({ size, empties, position }: Game) {
    this.#size = size;
    this.#empties = empties;
    this.#images = SYMMETRIES.map((to) => transformPosition(position, invertSymmetry(to)));
    this.#occupied = Uint8Array.from({ length: size ** 2 }, (_, square) =>
      this.#images.reduce((bits, image, i) => (image[square] === '-' ? bits : bits | (1 << i)), 0),
    );
  }

  find({ size, start, moves }: GameRecord): Sighting | undefined {
    if (size !== this.#size) return undefined;
    if (start !== this.#start) {
      this.#start = start;
      this.#startEmpties = emptiesOf(start);
      this.#replayed.clear();
    }
    const played = this.#startEmpties - this.#empties;
    const offset = played < 0 ? undefined : this.#skipOccupied(moves, played);
    if (offset === undefined) return undefined;
    const image = this.#imageAfter(moves.slice(0, offset));
    return image < 0 ? undefined : { played, offset, symmetry: SYMMETRIES[image] };
  }

  /** The length of the first `count` moves, if one image has a disc on each of their squares. */
  #skipOccupied(moves: string, count: number): number | undefined {
    let possible = ALL_IMAGES;
    let at = 0;
    for (let i = 0; i < count; i++) {
      if (at === moves.length) return undefined;
      const column = moves.charCodeAt(at++) - LETTER_A;
      let row = moves.charCodeAt(at++) - DIGIT_0;
      if (at < moves.length && moves.charCodeAt(at) < LETTER_A) {
        row = 10 * row + moves.charCodeAt(at++) - DIGIT_0;
      }
      possible &= this.#occupied[(row - 1) * this.#size + column];
      if (possible === 0) return undefined;
    }
    return at;
  }

  #imageAfter(moves: string): number {
    let image = this.#replayed.get(moves);
    if (image === undefined) {
      const replay = new Replay(this.#start).playTranscript(moves);
      const position = replay.position(replay.mover);
      // Once the game is over, whose turn it is means nothing.
      const compared = replay.isOver ? position.slice(0, -1) : position;
      image = this.#images.findIndex((candidate) => candidate.startsWith(compared));
      if (this.#replayed.size === MOST_REMEMBERED) this.#replayed.clear();
      this.#replayed.set(moves, image);
    }
    return image;
  }
}
