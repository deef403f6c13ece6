import * as v from 'valibot';
import type { Job, Setup } from '../jobs/job.ts';
import { createEngine } from './index.node.ts';
import type { Engine, Progress, Solution } from './types.ts';

/** The engine for one slot of any job. */
export function openSlotEngine({ files, fileNames, threads, hash }: Setup): Promise<Engine> {
  return createEngine({ threads, hash, weights: files.weights, weightsName: fileNames?.weights });
}

const Input = v.strictObject({ position: v.pipe(v.string(), v.regex(/^[-XO]{16,676} [XO]$/)) });

export const solveJob: Job<v.InferOutput<typeof Input>, Solution, Engine, Progress> = {
  name: 'solve',
  version: 1,
  input: Input,
  open: openSlotEngine,
  run: ({ position }, engine, options) => engine.solve(position, options),
};
