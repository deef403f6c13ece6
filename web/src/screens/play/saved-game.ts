import { MAX_LEVEL, MIN_LEVEL } from 'flipline/player';
import * as v from 'valibot';
import { isPlayable, LINE_FIELDS, replay, START } from '../../game/line.ts';
import { read, sharedKeys, write } from '../../storage/stored.ts';

const SETUP = v.object({
  opponent: v.picklist(['computer', 'person']),
  /** The user's side against the computer. */
  side: v.picklist(['black', 'white']),
  level: v.pipe(v.number(), v.integer(), v.minValue(MIN_LEVEL), v.maxValue(MAX_LEVEL)),
  opening: v.picklist(['normal', 'balanced']),
});

const SITTING = v.pipe(
  v.object({ ...SETUP.entries, ...LINE_FIELDS, dealt: v.number(), changed: v.number() }),
  v.check((sitting) => isPlayable(sitting)),
);

export type Setup = v.InferOutput<typeof SETUP>;

/** A game on the Play screen. `dealt` counts the moves of its random start. */
export type Sitting = v.InferOutput<typeof SITTING>;

const FIRST_SETUP: Setup = { opponent: 'computer', side: 'black', level: 3, opening: 'normal' };
const UNFINISHED = 'unfinished.';

export function newSitting(setup: Setup): Sitting {
  return { ...setup, start: START, moves: [], dealt: 0, changed: 0 };
}

/** This tab's game or, in a new tab, the unfinished game that was last played in any. */
export function loadSitting(): Sitting {
  const own = read('sessionStorage', 'game', SITTING);
  if (own) return own;
  const unfinished = sharedKeys(UNFINISHED).flatMap(
    (key) => read('localStorage', key, SITTING) ?? [],
  );
  const [latest] = unfinished.sort((a, b) => b.changed - a.changed);
  return latest ?? newSitting(read('localStorage', 'setup', SETUP) ?? FIRST_SETUP);
}

/** An unfinished game is filed under its own moves, so one tab cannot write over another's. */
export function saveSitting(sitting: Sitting, previous: Sitting, begun: boolean): void {
  const keyOf = ({ moves }: Sitting): string => UNFINISHED + moves.join('');
  write('sessionStorage', 'game', sitting);
  write('localStorage', 'setup', v.parse(SETUP, sitting));
  write('localStorage', keyOf(previous), undefined);
  if (begun && !replay(sitting).isOver) write('localStorage', keyOf(sitting), sitting);
}
