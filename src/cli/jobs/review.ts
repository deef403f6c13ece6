import * as v from 'valibot';
import { reviewGame } from '../../analysis/review/review.ts';
import type { Review, ReviewProgress } from '../../analysis/review/types.ts';
import { Book } from '../../book/index.ts';
import type { Engine } from '../../engine/types.ts';
import { toGame } from '../../formats/record.ts';
import type { Context, Job } from '../../jobs/job.ts';
import { openSlotEngine } from '../engine.ts';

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
  book?: Book;
}

export const job: Job<v.InferOutput<typeof Input>, Review, Reviewer, ReviewProgress> = {
  name: 'review',
  version: 2,
  input: Input,
  async open(setup): Promise<Reviewer> {
    const book = setup.files.book && Book.decode(setup.files.book, setup.fileNames?.book);
    const engine = await openSlotEngine(setup);
    return { engine, book, close: () => engine.close() };
  },
  run: ({ start, moves, ...settings }, { engine, book }, options) =>
    reviewGame(engine, toGame({ start, moves }), { ...settings, ...options, book }),
};
