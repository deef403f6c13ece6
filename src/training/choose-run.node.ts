import { shapeFor } from '../assets/manifest.ts';
import type { Shape } from '../assets/shapes.ts';
import { TrainingError } from './errors.ts';
import type { Folder } from './folder.node.ts';
import type { Run } from './run.ts';
import type { Settings } from './schedule.ts';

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
