import * as v from 'valibot';
import { openSlotEngine } from '../../engine/job.node.ts';
import type { Engine } from '../../engine/types.ts';
import { toGame } from '../../formats/record/record.ts';
import type { Context, Job } from '../../jobs/job.ts';
import type { MoveBook } from '../../player/index.ts';
import { reviewGame } from './review.ts';
import type { Review, ReviewProgress } from './types.ts';

const limit = v.optional(v.number());

/** The moves alone: names and dates stay with the command. */
const Input = v.object({
  start: v.string(),
  moves: v.string(),
  xot: v.optional(v.boolean()),
  level: limit,
  depth: limit,
  time: limit,
  exactEmpties: limit,
});

interface Reviewer extends Context {
  engine: Engine;
  book?: MoveBook;
}

export type ReviewInput = v.InferOutput<typeof Input>;

/** Reviews one game. A review takes any kind of book, so the caller says how to read its file. */
export function createReviewJob(
  decodeBook: (bytes: Uint8Array, name?: string) => MoveBook,
): Job<ReviewInput, Review, Reviewer, ReviewProgress> {
  return {
    name: 'review',
    version: 3,
    input: Input,
    async open(setup): Promise<Reviewer> {
      const book = setup.files.book && decodeBook(setup.files.book, setup.fileNames?.book);
      const engine = await openSlotEngine(setup);
      return { engine, book, close: () => engine.close() };
    },
    run: ({ start, moves, ...settings }, { engine, book }, options) =>
      reviewGame(engine, toGame({ start, moves }), { ...settings, ...options, book }),
  };
}
