// The two jobs that training sends to threads or workers, and the thread that plays them.

import * as v from 'valibot';
import { EngineError } from '../engine/errors.ts';
import type { Job, Setup } from '../jobs/job.ts';
import type { Reading } from './calibration/reading.ts';
import { type Batch, DEEPEST_CALIBRATION } from './schedule.ts';
import { startPlayer, type TrainingThread } from './threads.node.ts';

export const MAX_TRAINING_DEPTH = 12;
export const MAX_TRAINING_EMPTIES = 24;
const MOST_GAMES_IN_A_JOB = 1000;

function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function batchSchema(deepest: number): v.GenericSchema<Batch> {
  return v.object({
    seed: whole(0, Number.MAX_SAFE_INTEGER),
    games: whole(1, MOST_GAMES_IN_A_JOB),
    depth: whole(1, deepest),
    exactEmpties: whole(0, MAX_TRAINING_EMPTIES),
  });
}

type Work<Result> = (thread: TrainingThread) => Promise<Result>;

export interface SelfPlayer {
  /** Runs `work` on the thread. An abort ends the thread, and the next job starts another. */
  use<Result>(signal: AbortSignal, work: Work<Result>): Promise<Result>;
  close(): Promise<void>;
}

async function openSelfPlayer({ files: { weights } }: Setup): Promise<SelfPlayer> {
  if (!weights) throw new EngineError('bad-weights', 'a training job came without weights');
  let thread: TrainingThread | undefined = await startPlayer(weights);
  return {
    async use<Result>(signal: AbortSignal, work: Work<Result>): Promise<Result> {
      thread ??= await startPlayer(weights);
      signal.throwIfAborted();
      const abort = (): void => void thread?.terminate(signal.reason);
      signal.addEventListener('abort', abort);
      try {
        return await work(thread);
      } catch (error) {
        thread = undefined;
        throw error;
      } finally {
        signal.removeEventListener('abort', abort);
      }
    },
    close: async () => thread?.terminate(),
  };
}

/** Plays games against itself. The output is their samples, in base64. */
export const selfPlayJob: Job<Batch, string, SelfPlayer> = {
  name: 'self-play',
  version: 2,
  input: batchSchema(MAX_TRAINING_DEPTH),
  open: openSelfPlayer,
  async run(batch, player, { signal }): Promise<string> {
    const samples = await player.use(signal, (thread) => thread.call('play', batch));
    return Buffer.from(samples).toString('base64');
  },
};

/** Compares shallow searches with deep ones, on the positions of one game. */
export const calibrationJob: Job<Batch, Reading[], SelfPlayer> = {
  name: 'calibration',
  version: 2,
  input: batchSchema(DEEPEST_CALIBRATION),
  open: openSelfPlayer,
  run: (batch, player, { signal }) => player.use(signal, (thread) => thread.call('measure', batch)),
};
