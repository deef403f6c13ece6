import type { Job } from '../../jobs/job.ts';
import type { Reading } from '../../training/calibration/reading.ts';
import { type Batch, DEEPEST_CALIBRATION } from '../../training/schedule.ts';
import { batchSchema, openSelfPlayer, type SelfPlayer } from '../training-job.ts';

/** Compares shallow searches with deep ones, on the positions of one game. */
export const job: Job<Batch, Reading[], SelfPlayer> = {
  name: 'calibration',
  version: 2,
  input: batchSchema(DEEPEST_CALIBRATION),
  open: openSelfPlayer,
  run: (batch, player, { signal }) => player.use(signal, (thread) => thread.call('measure', batch)),
};
