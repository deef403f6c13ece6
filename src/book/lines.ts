// The lines of a book, for a person to study.

import TinyQueue from 'tinyqueue';
import * as v from 'valibot';
import { SIDE, type Side } from '../rules/color.ts';
import { BLACK, type Color, indexToPos, opponent, type Position, WHITE } from '../rules/index.ts';
import { countMoves, type Key, sameKey } from './graph/key.ts';
import { moveName, moveNumber, PASS_MOVE } from './graph/moves.ts';
import type { Table } from './graph/table.ts';
import { knownMoves } from './look-up.ts';

/** Which of a book's lines count. */
export interface LineOptions {
  /** The discs that a line may lose, summed over both sides' moves. Default: 0. */
  within?: number;
  /** The number of the last move that counts. Default: the book's last. */
  through?: number;
  /** Makes a repertoire: this side plays only its best move, the one with the fewest lines. */
  side?: Side;
  /** How many moves the tree may hold. The lines that lose most are left out. Default: 20,000. */
  mostMoves?: number;
}

const AMOUNT = v.optional(v.pipe(v.number(), v.minValue(0, 'at least 0')));
export const LINE_OPTIONS = v.object({
  within: AMOUNT,
  through: AMOUNT,
  side: v.optional(SIDE),
  mostMoves: AMOUNT,
});

/** A move of a book's line, and the moves that may follow it, best first. */
export interface BookLine {
  readonly move: string;
  /** In discs, against the best move of its position. */
  readonly loss: number;
  readonly children: readonly BookLine[];
}

/** A book's lines below a position. It is a `GameTree` of `flipline/formats`. */
export interface BookLines {
  readonly children: readonly BookLine[];
  /** False if `mostMoves` left lines out. */
  readonly isComplete: boolean;
}

const DEFAULT_MOST_MOVES = 20_000;

/** Of the four first moves, which are mirror images, players write this one. */
const USUAL_FIRST_MOVE = moveNumber('f5');

/** A move out of a position. Its loss is in hundredths of a disc, so that sums are exact. */
interface Step {
  readonly move: number;
  readonly loss: number;
  readonly key: Key;
}

/** A move that waits for its place in the tree. */
interface WaitingMove {
  readonly step: Step;
  readonly from: Position;
  readonly spent: number;
  readonly order: number;
  readonly siblings: BookLine[];
}

export class LineFinder {
  readonly #table: Table;
  readonly #root: Position;
  readonly #options: LineOptions;
  readonly #budget: number;
  readonly #counted = new Map<string, number>();

  constructor(table: Table, root: Position, options: LineOptions) {
    this.#table = table;
    this.#root = root;
    this.#options = options;
    this.#budget = Math.round(100 * (options.within ?? 0));
  }

  /** The lines that lose least go in first, so a tree that is cut short has the best of them. */
  tree(): BookLines {
    const { side, mostMoves = DEFAULT_MOST_MOVES } = this.#options;
    const learner = side && (side === 'black' ? BLACK : WHITE);
    const queue = new TinyQueue<WaitingMove>([], (a, b) => a.spent - b.spent || a.order - b.order);
    let order = 0;
    const branch = (from: Position, spent: number): BookLine[] => {
      const siblings: BookLine[] = [];
      for (const step of this.#followed(from, learner, this.#budget - spent)) {
        queue.push({ step, from, spent: spent + step.loss, order: order++, siblings });
      }
      return siblings;
    };

    const children = branch(this.#root, 0);
    for (let room = mostMoves; room >= 1 && queue.length > 0; room--) {
      const { step, from, spent, siblings } = queue.pop() as WaitingMove;
      const after = branch(play(from, step.move), spent);
      siblings.push({ move: moveName(step.move), loss: step.loss / 100, children: after });
    }
    return { children, isComplete: queue.length === 0 };
  }

  linesByMove(): Record<string, number> {
    const root = this.#root;
    return Object.fromEntries(
      this.#steps(root).map((step) => [
        moveName(step.move),
        this.#count(root, step, root.turn, this.#budget),
      ]),
    );
  }

  /** The lines that `learner` must know after a step, when the other side may still lose `left`. */
  #count(from: Position, { move, key }: Step, learner: Color, left: number): number {
    const name = `${key} ${from.turn === learner} ${left}`;
    let lines = this.#counted.get(name);
    if (lines === undefined) {
      const next = play(from, move);
      lines = this.#followed(next, learner, left).reduce(
        (sum, step) => sum + this.#count(next, step, learner, left - step.loss),
        0,
      );
      this.#counted.set(name, lines);
    }
    return Math.max(lines, 1);
  }

  /**
   * The moves that the lines follow. The learner plays one: of the best moves, that which leaves the
   * fewest lines. The other side plays each that loses at most `left`.
   */
  #followed(from: Position, learner: Color | undefined, left: number): Step[] {
    if (from.turn !== learner) return this.#choices(from, left);
    const lines = (step: Step): number => this.#count(from, step, from.turn, left);
    return this.#choices(from, 0)
      .sort((a, b) => lines(a) - lines(b))
      .slice(0, 1);
  }

  /** The moves that lose at most `left`, with mirror images once. */
  #choices(from: Position, left: number): Step[] {
    const { through = Infinity } = this.#options;
    const steps = this.#steps(from).filter(
      ({ loss, key }) => loss <= left && countMoves(key) <= through,
    );
    return steps.filter((step) => {
      const twins = steps.filter(({ key }) => sameKey(key, step.key));
      return step === (twins.find(({ move }) => move === USUAL_FIRST_MOVE) ?? twins[0]);
    });
  }

  #steps({ board, turn }: Position): Step[] {
    const known = knownMoves(this.#table, board, turn);
    return known.map(({ move, score, key }) => ({
      move,
      key,
      loss: Math.round(100 * (known[0].score - score)),
    }));
  }
}

function play({ board, turn }: Position, move: number): Position {
  const after = board.clone();
  if (move !== PASS_MOVE) after.flip(turn, indexToPos(after, move));
  return { board: after, turn: opponent(turn) };
}
