import type { Job } from '../../jobs/job.ts';
import type { Batch } from '../../training/schedule.ts';
import {
  batchSchema,
  MAX_TRAINING_DEPTH,
  openSelfPlayer,
  type SelfPlayer,
} from '../training-job.ts';

/** Plays games against itself. The output is their samples, in base64. */
export const job: Job<Batch, string, SelfPlayer> = {
  name: 'self-play',
  version: 2,
  input: batchSchema(MAX_TRAINING_DEPTH),
  open: openSelfPlayer,
  async run(batch, player, { signal }): Promise<string> {
    const samples = await player.use(signal, (thread) => thread.call('play', batch));
    return Buffer.from(samples).toString('base64');
  },
};
