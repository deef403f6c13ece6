// What the two training jobs share: their input, and a thread that plays with the run's weights.
import * as v from 'valibot';
import { EngineError } from '../engine/errors.ts';
import type { Setup } from '../jobs/job.ts';
import type { Batch } from '../training/schedule.ts';
import { startPlayer, type TrainingThread } from '../training/threads.node.ts';

export const MAX_TRAINING_DEPTH = 12;
export const MAX_TRAINING_EMPTIES = 24;
const MOST_GAMES_IN_A_JOB = 1000;

function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function batchSchema(deepest: number): v.GenericSchema<Batch> {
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

export async function openSelfPlayer({ files: { weights } }: Setup): Promise<SelfPlayer> {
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
