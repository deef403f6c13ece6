import { isBoardSize } from 'flipline';
import { PLAY_STATE } from 'flipline/play';
import { MAX_LEVEL, MIN_LEVEL } from 'flipline/player';
import * as v from 'valibot';
import { SIDE } from '../../game/line.ts';
import { read, stored, write } from '../../storage/stored.ts';

/** Whose games the computer opens from when it spars. */
const PARTNER = v.object({ player: v.optional(v.string()), source: v.optional(v.string()) });

/** The fields after `opening` are optional because version 1 stored none of them. */
export const OPTIONS = v.object({
  /** `person` shares the screen, and `remote` is a friend who plays by link. */
  opponent: v.picklist(['computer', 'person', 'remote']),
  /** The user's side, unless two people share the screen. */
  side: SIDE,
  level: v.pipe(v.number(), v.integer(), v.minValue(MIN_LEVEL), v.maxValue(MAX_LEVEL)),
  opening: v.picklist(['normal', 'balanced', 'sparring']),
  partner: v.optional(PARTNER, {}),
  clock: PLAY_STATE.entries.clock,
  size: v.optional(v.pipe(v.number(), v.check(isBoardSize)), 8),
});

/** What is chosen before a game, and carried over to the next. */
export type GameOptions = v.InferOutput<typeof OPTIONS>;

const FIRST_OPTIONS = v.parse(OPTIONS, {
  opponent: 'computer',
  side: 'black',
  level: MIN_LEVEL,
  opening: 'normal',
});

/** The options that were last used in any tab. */
export function loadOptions(): GameOptions {
  return read('localStorage', 'setup', OPTIONS) ?? FIRST_OPTIONS;
}

export function hasPlayedBefore(): boolean {
  return read('localStorage', 'setup', OPTIONS) !== undefined;
}

export function saveOptions(options: GameOptions): void {
  write('localStorage', 'setup', v.parse(OPTIONS, options));
}

export const moreShown = stored('localStorage', 'more-options', v.boolean(), false);
