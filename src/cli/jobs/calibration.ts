import type { Job } from '../../jobs/job.ts';
import type { Miss } from '../../training/calibration.ts';
import type { Batch } from '../../training/schedule.ts';
import { batchSchema, openSelfPlayer, type SelfPlayer } from '../training-job.ts';

/** Compares shallow searches with deep ones, on the positions of some games. */
export const job: Job<Batch, Miss[], SelfPlayer> = {
  name: 'calibration',
  version: 1,
  input: batchSchema,
  open: openSelfPlayer,
  run: (batch, player, { signal }) => player.use(signal, (thread) => thread.call('measure', batch)),
};
