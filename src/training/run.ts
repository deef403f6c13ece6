// `run.json`: a run's settings, and how far it has come.

import * as v from 'valibot';
import { shapeFor } from '../assets/manifest.ts';
import { FIRST_SHAPE, type Shape } from '../assets/shapes.ts';
import { TrainingError } from './errors.ts';
import { GAME_BYTES, SAMPLE_BYTES } from './samples.ts';
import { TRAINED_SIZES } from './schedule.ts';

/** Version 1 does not state its shape. */
const VERSION = 2;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const RunSchema = v.object({
  version: v.picklist([1, VERSION]),
  settings: v.object({
    size: v.optional(v.picklist(TRAINED_SIZES), 8),
    seed: count,
    games: count,
    depth: count,
    exactEmpties: count,
    calibrationGames: v.optional(count),
    origin: v.optional(v.string()),
  }),
  shape: v.optional(
    v.object({
      size: count,
      width: count,
      hidden: count,
      byCorner: v.optional(v.literal(true)),
      patterns: v.array(v.string()),
    }),
  ),
  /** Games played when these settings began, and in all. */
  started: count,
  played: count,
  /** The generations that fitting still draws from, each named by the games played at its end. */
  generations: v.array(
    v.pipe(
      v.object({ played: count, games: count, samples: count }),
      v.check(({ games, samples }) => samples * SAMPLE_BYTES <= games * GAME_BYTES),
    ),
  ),
});

export type Run = Omit<v.InferOutput<typeof RunSchema>, 'version' | 'shape'> & { shape: Shape };

function shapeOfVersion1(size: number): Shape {
  return size === FIRST_SHAPE.size ? FIRST_SHAPE : shapeFor(size);
}

/** Throws a `TrainingError` that names the file by `path`. */
export function parseRun(text: string, path: string): Run {
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ version: count })),
    text,
  );
  if (json.success && json.output.version > VERSION) {
    const cause = `this run has version ${json.output.version}, which needs a later flipline`;
    throw new TrainingError('bad-checkpoint', `${path}: ${cause}`);
  }
  const run = v.safeParse(RunSchema, json.output);
  if (run.success) {
    const { version: _, shape = shapeOfVersion1(run.output.settings.size), ...rest } = run.output;
    return { ...rest, shape };
  }
  throw new TrainingError('bad-checkpoint', `${path}: this is not the record of a training run`);
}

export function makeRun(run: Run): string {
  return `${JSON.stringify({ version: VERSION, ...run }, null, 2)}\n`;
}
