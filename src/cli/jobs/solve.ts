import * as v from 'valibot';
import type { Engine, Progress, Solution } from '../../engine/types.ts';
import type { Job } from '../../jobs/job.ts';
import { openSlotEngine } from '../engine.ts';

const Input = v.strictObject({ position: v.pipe(v.string(), v.regex(/^[-XO]{16,676} [XO]$/)) });

export const job: Job<v.InferOutput<typeof Input>, Solution, Engine, Progress> = {
  name: 'solve',
  version: 1,
  input: Input,
  open: openSlotEngine,
  run: ({ position }, engine, options) => engine.solve(position, options),
};
