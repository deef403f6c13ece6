// The training loop: play a generation of games, fit the model to the latest games, and repeat.

import type { Reading } from './calibration/reading.ts';
import { TrainingError } from './errors.ts';
import type { Folder } from './folder.node.ts';
import { Learner } from './learner.node.ts';
import type { Run } from './run.ts';
import { GAME_BYTES, SAMPLE_BYTES } from './samples.ts';
import {
  type Batch,
  calibrationFor,
  fittingAfter,
  gamesToRemember,
  mostGamesHeld,
  nextGeneration,
} from './schedule.ts';

/** Small generations share a checkpoint. Counted in games, so that a seeded run repeats. */
const GAMES_BETWEEN_CHECKPOINTS = 10_000;

export interface Report {
  /** Games played so far. */
  games: number;
  /** Samples that fitting draws from. */
  samples: number;
  /** The mean error in discs on this generation's games, before any fitting to them. */
  heldOutError: number;
}

export interface TrainOptions {
  readonly folder: Folder;
  readonly run: Run;
  readonly threads: number;
  /** The weights file to start from. */
  readonly origin?: { readonly bytes: Uint8Array; readonly name: string };
  readonly signal?: AbortSignal;
  /** Yields the games' samples, in order. */
  play(weights: Uint8Array, batch: Batch): AsyncIterable<Uint8Array>;
  measure(weights: Uint8Array, batches: Batch[]): Promise<Reading[]>;
}

function forgetOldGames(run: Run, learner: Learner): void {
  let held = run.generations.reduce((games, generation) => games + generation.games, 0);
  while (held - run.generations[0].games >= gamesToRemember(run.settings, run.played)) {
    const [oldest] = run.generations.splice(0, 1);
    learner.forgetOldest(oldest.samples * SAMPLE_BYTES);
    held -= oldest.games;
  }
}

async function advance(
  options: TrainOptions,
  learner: Learner,
): Promise<{ report: Report; isFitted: boolean }> {
  const { folder, run, signal } = options;
  const batch = nextGeneration(run.settings, run.played);
  let bytes = 0;
  for await (const samples of options.play(await learner.weightsFile(), batch)) {
    learner.append(samples.length).set(samples);
    bytes += samples.length;
  }
  const heldOutError = learner.errorOn(learner.latest(bytes));
  const before = run.played;
  const newSamples = bytes / SAMPLE_BYTES;
  run.played += batch.games;
  run.generations.push({ played: run.played, games: batch.games, samples: newSamples });
  await folder.writeSamples(run.played, learner.latest(bytes));
  forgetOldGames(run, learner);

  const samples = run.generations.reduce((sum, generation) => sum + generation.samples, 0);
  const fitting = fittingAfter(run.settings, { ...run, before, newSamples, samples });
  if (fitting) await learner.fit(fitting, signal);
  return { report: { games: run.played, samples, heldOutError }, isFitted: fitting !== undefined };
}

async function calibrate({ run, measure }: TrainOptions, learner: Learner): Promise<void> {
  const batches = calibrationFor(run.settings, run.played);
  learner.calibrate(await measure(await learner.weightsFile(), batches));
}

async function begin(options: TrainOptions, learner: Learner): Promise<void> {
  const { folder, run, origin } = options;
  if (origin) {
    await learner.adopt(origin.bytes, origin.name);
  } else if (run.settings.origin) {
    const cause = 'this run stopped before its first checkpoint';
    throw new TrainingError('other-run', `${folder.path}: ${cause}, so give its --weights again`);
  } else {
    learner.initialize(run.settings.seed);
  }
  await folder.writeRun(run);
  if (run.settings.games > 0) return;
  if (run.settings.calibrationGames) await calibrate(options, learner);
  await folder.checkpoint(run, learner);
}

async function resume({ folder, run }: TrainOptions, learner: Learner): Promise<void> {
  await folder.restore(run, learner);
  learner.assumeMargins();
}

/** Trains until the run is complete, and yields a report after each generation. */
export async function* train(options: TrainOptions): AsyncGenerator<Report> {
  const { folder, run, threads } = options;
  const { settings } = run;
  const learner = await Learner.create(threads, mostGamesHeld(settings) * GAME_BYTES, run.shape);
  try {
    await (run.played > 0 ? resume : begin)(options, learner);
    for (let saved = run.played; run.played < settings.games; ) {
      const { report, isFitted } = await advance(options, learner);
      if (run.played === settings.games || run.played - saved >= GAMES_BETWEEN_CHECKPOINTS) {
        if (isFitted) await calibrate(options, learner);
        await folder.checkpoint(run, learner);
        saved = run.played;
      }
      yield report;
    }
  } finally {
    await learner.close();
  }
}
