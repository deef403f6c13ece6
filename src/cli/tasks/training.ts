// What the `train` and `fit` commands share.

import { Option } from 'commander';
import type { Reading } from '../../training/calibration/reading.ts';
import { calibrationJob } from '../../training/job.node.ts';
import { type Batch, split } from '../../training/schedule.ts';
import type { TrainOptions } from '../../training/train.node.ts';
import type { Flags } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { readWeights } from '../input/read-bytes.ts';
import { runEach } from '../open/runner.ts';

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

export async function takeReadings(
  flags: Flags,
  weights: Uint8Array,
  batches: Batch[],
): Promise<Reading[]> {
  const games = batches.flatMap((batch) => split(batch, 1));
  const readings: Reading[] = [];
  const options = { files: { weights }, split: true };
  for await (const { output } of runEach(calibrationJob, games, flags, options)) {
    readings.push(...output);
  }
  return readings;
}
