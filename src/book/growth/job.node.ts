import * as v from 'valibot';
import { openSlotEngine } from '../../engine/job.node.ts';
import type { Engine } from '../../engine/types.ts';
import type { Job } from '../../jobs/job.ts';
import { type Answer, findLeaf, type Question } from './search.ts';

const POSITION_LENGTH = 66;
const SQUARES = 64;

/** Finds one leaf of a book. The engine checks the position, the moves and the limits. */
export const bookJob: Job<Question & { level?: number }, Answer, Engine> = {
  name: 'book',
  version: 1,
  input: v.strictObject({
    position: v.pipe(v.string(), v.length(POSITION_LENGTH)),
    only: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(SQUARES)),
    level: v.optional(v.number()),
    depth: v.optional(v.number()),
  }),
  open: openSlotEngine,
  run: (input, engine, { signal }) => findLeaf(engine, input, signal),
};
