// What the `train` and `fit` commands share.
import { Option } from 'commander';
import type { Job } from '../../jobs/job.ts';
import type { Reading } from '../../training/calibration/reading.ts';
import { calibrationJob, type SelfPlayer } from '../../training/job.node.ts';
import { type Batch, split } from '../../training/schedule.ts';
import type { TrainOptions } from '../../training/train.node.ts';
import { stopSignal } from '../exit.ts';
import { type Flags, integer } from '../flags/flags.ts';
import { readWeights } from '../input/read-bytes.ts';
import { openRunner } from '../open/runner.ts';

const MOST_CALIBRATION_GAMES = 5000;

export function calibrationOption(): Option {
  return new Option(
    '--calibration-games <n>',
    'games that fit the final bias, margins and pruning (default: by the number of games)',
  ).argParser(integer(1, MOST_CALIBRATION_GAMES));
}

export async function readOrigin(name: string | undefined): Promise<TrainOptions['origin']> {
  const bytes = await readWeights(name);
  return bytes && name ? { bytes, name } : undefined;
}

export async function* outputsOf<Output>(
  job: Job<Batch, Output, SelfPlayer>,
  flags: Flags,
  weights: Uint8Array,
  batches: Batch[],
): AsyncGenerator<{ games: number; output: Output }> {
  const runner = await openRunner(job, flags, { files: { weights }, split: true });
  try {
    for await (const outcome of runner.run(batches, (batch) => batch, { signal: stopSignal() })) {
      if (outcome.error) throw outcome.error;
      yield { games: outcome.item.games, output: outcome.output as Output };
    }
  } finally {
    await runner.close();
  }
}

export async function takeReadings(
  flags: Flags,
  weights: Uint8Array,
  batches: Batch[],
): Promise<Reading[]> {
  const games = batches.flatMap((batch) => split(batch, 1));
  const readings: Reading[] = [];
  for await (const { output } of outputsOf(calibrationJob, flags, weights, games)) {
    readings.push(...output);
  }
  return readings;
}
