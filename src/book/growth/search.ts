import type { Engine } from '../../engine/types.ts';
import { BLACK, makePosition, quote } from '../../rules/index.ts';
import { BookError } from '../errors.ts';
import { boardOf, type Key } from '../graph/key.ts';
import { moveName, moveNumber, successors } from '../graph/moves.ts';
import { offerLeaf } from '../graph/offer.ts';
import { type Leaf, SOLVED, Table } from '../graph/table.ts';

// A round is chosen from values that its own searches will change, and ends in a walk of the whole
// book. A fixed share of the book keeps both the staleness and the cost of those walks in bounds.
const ROUND_SHARE = 1 / 8;
const SMALLEST_ROUND = 4;
const LARGEST_ROUND = 4096;

// A round of deep searches has fewer of them, since even a few take far longer than the walk.
const EFFORT_PER_PLY = 1.5;
const ROUND_EFFORT_PER_POSITION = 4;
const SHORTEST_DEEP_ROUND = 64;

/** How many searches of a depth make a round. */
export function roundSize(table: Table, depth = 0): number {
  const affordable = (ROUND_EFFORT_PER_POSITION * table.size) / EFFORT_PER_PLY ** depth;
  const share = Math.max(table.size * ROUND_SHARE, SMALLEST_ROUND);
  return Math.min(share, Math.max(affordable, SHORTEST_DEEP_ROUND), LARGEST_ROUND);
}

/** A request for a position's leaf: the best of the moves that leave the book. */
export interface Question {
  position: string;
  only: string[];
  /** In place of the usual depth. */
  depth?: number;
}

export interface Answer {
  move: string;
  score: number;
  depth: number;
}

/** Answers questions in their order, on this machine or on others. */
export type Search = (questions: readonly Question[]) => AsyncIterable<Answer>;

/** Answers one question by a search. */
export async function findLeaf(
  engine: Engine,
  { position, ...limits }: Question & { level?: number },
  signal?: AbortSignal,
): Promise<Answer> {
  const { moves } = await engine.analyze(position, { ...limits, moves: 1, signal });
  const [{ move, score, kind, depth }] = moves;
  return { move, score, depth: kind === 'exact' ? SOLVED : depth };
}

/**
 * One batch of searches. Each leaves out only the moves that are links by the time its answer is
 * stored, so the book is sound after any number of answers, and a batch can stop anywhere.
 */
export class Round {
  /** How many of the positions are new to the book. */
  added = 0;
  readonly #table: Table;
  readonly #included = new Table();
  readonly #steps: { key: Key; question?: Question; former?: Leaf }[] = [];

  constructor(table: Table) {
    this.#table = table;
  }

  get size(): number {
    return this.#steps.length;
  }

  /** Whether a position is in the book, or will be after this round. */
  covers(key: Key): boolean {
    return this.#table.find(key) !== undefined || this.#included.find(key) !== undefined;
  }

  /** Asks for the leaf of a position, which is added if it is new. */
  include(key: Key, depth?: number): void {
    if (this.#included.find(key) !== undefined) return;
    if (!this.covers(key)) this.added++;
    this.#included.add(key);
    const board = boardOf(key);
    const exits = successors(board, BLACK).filter((next) => !this.covers(next.key));
    const position = makePosition({ board, turn: BLACK });
    const only = exits.map(({ move }) => moveName(move));
    const index = this.#table.find(key);
    this.#steps.push({
      key,
      question: only.length > 0 ? { position, only, depth } : undefined,
      // Noted now, because a save in the middle of the round drops a leaf that has become a link.
      former: index === undefined ? undefined : this.#table.leaf(index),
    });
  }

  /** Runs the searches, and yields as each is stored. Values are not backed up. */
  async *run(search: Search): AsyncGenerator<void> {
    const table = this.#table;
    const steps = this.#steps;
    let next = 0;
    const addUnsearched = (): void => {
      while (next < steps.length && !steps[next].question) table.add(steps[next++].key);
    };

    addUnsearched();
    const questions = steps.flatMap(({ question }) => question ?? []);
    for await (const { move, score, depth } of search(questions)) {
      const { key, question, former } = steps[next++];
      if (!question?.only.includes(move)) {
        throw new BookError('bad-answer', `a search gave ${quote(move)} for ${question?.position}`);
      }
      const index = table.add(key);
      // An earlier search, at least as deep, preferred the former leaf, so this move scores no higher.
      const ceiling = former && former.depth >= depth ? former.score : score;
      offerLeaf(table, index, { move: moveNumber(move), score: Math.min(score, ceiling), depth });
      addUnsearched();
      yield;
    }
  }
}
