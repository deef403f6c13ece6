// The training loop: play a generation of games, fit the model to the latest games, and repeat.
import { shapeFor } from '../assets/manifest.ts';
import type { Shape } from '../assets/shapes.ts';
import type { Reading } from './calibration/reading.ts';
import { TrainingError } from './errors.ts';
import type { Folder, Run } from './folder.node.ts';
import { Learner } from './learner.node.ts';
import { GAME_BYTES, SAMPLE_BYTES } from './samples.ts';
import {
  type Batch,
  calibrationFor,
  fittingAfter,
  gamesToRemember,
  mostGamesHeld,
  nextGeneration,
  type Settings,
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

interface RunRequest {
  readonly given: Partial<Settings>;
  readonly defaults: Settings;
  readonly extend: boolean;
  /** That of the weights to start from. */
  readonly shape?: Shape;
}

/** The run that these settings ask for, given what the folder holds. Those left out stay the same. */
export function chooseRun(
  folder: Folder,
  held: Run | undefined,
  { given, defaults, extend, shape }: RunRequest,
): Run {
  const settings = { ...(held?.settings ?? defaults), ...given };
  if (!held) {
    const fresh = { started: 0, played: 0, generations: [] };
    return { settings, shape: shape ?? shapeFor(settings.size), ...fresh };
  }
  if (settings.origin !== held.settings.origin) {
    const cause = 'holds a run that did not start from these weights';
    throw new TrainingError('other-run', `${folder.path} ${cause}: use another folder`);
  }
  const names = Object.keys(settings) as (keyof Settings)[];
  const changed = names.find((name) => settings[name] !== held.settings[name]);
  if (changed === undefined) return held;
  if (settings.size !== held.settings.size) {
    const { size } = held.settings;
    throw new TrainingError(
      'other-run',
      `${folder.path} holds a run for ${size}×${size}: use another folder`,
    );
  }
  if (extend && settings.games > held.played) {
    // Moving the end of an unfinished run only changes how fast its learning rate falls.
    const movesEnd =
      held.played < held.settings.games &&
      names.every((name) => name === 'games' || settings[name] === held.settings[name]);
    return { ...held, settings, started: movesEnd ? held.started : held.played };
  }
  const advice = extend
    ? `it has played ${held.played} games, so give more than that`
    : 'use another folder, or --extend to train it further';
  const cause = `holds another run, with ${changed} ${held.settings[changed] ?? 'not set'}`;
  throw new TrainingError('other-run', `${folder.path} ${cause}: ${advice}`);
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
