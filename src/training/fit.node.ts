// Fits weights to games that runs have played already, which is how a new shape is tried.

import { shapeFor } from '../assets/manifest.ts';
import { shapeOfWeights } from '../engine/weights/file.ts';
import { TrainingError } from './errors.ts';
import type { Folder } from './folder.node.ts';
import { Learner, MOST_CHECKED_SAMPLES } from './learner.node.ts';
import type { Run } from './run.ts';
import { SAMPLE_BYTES } from './samples.ts';
import { calibrationFor, fittingAtOnce } from './schedule.ts';
import type { TrainOptions } from './train.node.ts';

const HELD_OUT_SHARE = 0.02;

export interface FitOptions
  extends Pick<TrainOptions, 'threads' | 'origin' | 'signal' | 'measure'> {
  readonly folders: readonly Folder[];
  readonly rounds: number;
  /** The first learning rate, if not the one that suits the start. */
  readonly rate?: number;
  readonly calibrationGames?: number;
  /** Hears what share of the fitting is done. */
  onProgress(share: number): void;
}

export interface Fitted {
  readonly weights: Uint8Array;
  readonly games: number;
  /** Samples that were fitted. */
  readonly samples: number;
  /** The mean error in discs on the first run's oldest games, which were not. */
  readonly heldOutError: number;
}

async function readRuns(folders: readonly Folder[]): Promise<Run[]> {
  const runs: Run[] = [];
  for (const folder of folders) {
    const run = await folder.readRun();
    if (!run?.generations.length) {
      throw new TrainingError('other-run', `${folder.path} holds no games of a training run`);
    }
    if (runs.length > 0 && run.settings.size !== runs[0].settings.size) {
      const cause = `holds games of another board than ${folders[0].path}`;
      throw new TrainingError('other-run', `${folder.path} ${cause}`);
    }
    runs.push(run);
  }
  return runs;
}

function totalOf(runs: readonly Run[], field: 'games' | 'samples'): number {
  return runs.flatMap((run) => run.generations).reduce((sum, each) => sum + each[field], 0);
}

export async function fitToRuns(options: FitOptions): Promise<Fitted> {
  const { folders, origin, rounds, rate, calibrationGames } = options;
  const runs = await readRuns(folders);
  const [{ settings }] = runs;
  const shape = origin ? shapeOfWeights(origin.bytes, origin.name) : shapeFor(settings.size);
  if (shape.size !== settings.size) {
    const cause = `holds games of another board than ${origin?.name} is for`;
    throw new TrainingError('other-run', `${folders[0].path} ${cause}`);
  }
  const [games, all] = [totalOf(runs, 'games'), totalOf(runs, 'samples')];
  const kept = Math.min(Math.ceil(all * HELD_OUT_SHARE), MOST_CHECKED_SAMPLES);
  const learner = await Learner.create(options.threads, all * SAMPLE_BYTES, shape);
  try {
    if (origin) await learner.adopt(origin.bytes, origin.name);
    else learner.initialize(settings.seed);
    for (const [at, folder] of folders.entries()) await folder.readSamples(runs[at], learner);
    const heldOut = learner.latest(all * SAMPLE_BYTES).slice(0, kept * SAMPLE_BYTES);
    learner.forgetOldest(heldOut.length);

    const fitting = fittingAtOnce(all - kept, { isTrained: origin !== undefined, rounds, rate });
    await learner.fit(fitting, options.signal, options.onProgress);
    learner.append(heldOut.length).set(heldOut);
    const heldOutError = learner.errorOn(learner.latest(heldOut.length));

    // Calibration searches need deviations, and an untrained model's are so wide that little is pruned.
    const rough = origin ? [] : [calibrationFor(settings, 0)];
    const final = calibrationFor({ ...settings, games, calibrationGames }, games);
    for (const batches of [...rough, final]) {
      learner.calibrate(await options.measure(await learner.weightsFile(), batches));
    }
    return { weights: await learner.weightsFile(), games, samples: all - kept, heldOutError };
  } finally {
    await learner.close();
  }
}
