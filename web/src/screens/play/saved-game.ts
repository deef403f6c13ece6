import { MAX_LEVEL, MIN_LEVEL } from 'flipline/player';
import * as v from 'valibot';
import { isPlayable, LINE_FIELDS, replay, START } from '../../game/line.ts';
import { newId } from '../../storage/database.ts';
import { read, sharedKeys, write } from '../../storage/stored.ts';

const OPTIONS = v.object({
  opponent: v.picklist(['computer', 'person']),
  /** The user's side against the computer. */
  side: v.picklist(['black', 'white']),
  level: v.pipe(v.number(), v.integer(), v.minValue(MIN_LEVEL), v.maxValue(MAX_LEVEL)),
  opening: v.picklist(['normal', 'balanced']),
});

const SAVED_GAME = v.pipe(
  v.object({
    ...OPTIONS.entries,
    ...LINE_FIELDS,
    id: v.optional(v.string(), newId),
    dealt: v.number(),
    changed: v.number(),
  }),
  v.check((savedGame) => isPlayable(savedGame)),
);

export type GameOptions = v.InferOutput<typeof OPTIONS>;

/** A game on the Play screen. `dealt` counts the moves of its random start. */
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

const FIRST_OPTIONS: GameOptions = {
  opponent: 'computer',
  side: 'black',
  level: 3,
  opening: 'normal',
};
const UNFINISHED = 'unfinished.';

export function newSavedGame(options: GameOptions): SavedGame {
  return { ...options, id: newId(), start: START, moves: [], dealt: 0, changed: 0 };
}

/** This tab's game or, in a new tab, the unfinished game that was last played in any. */
export function loadGame(): SavedGame {
  const own = read('sessionStorage', 'game', SAVED_GAME);
  if (own) return own;
  const unfinished = sharedKeys(UNFINISHED).flatMap(
    (key) => read('localStorage', key, SAVED_GAME) ?? [],
  );
  const [latest] = unfinished.sort((a, b) => b.changed - a.changed);
  return latest ?? newSavedGame(read('localStorage', 'setup', OPTIONS) ?? FIRST_OPTIONS);
}

/** An unfinished game is filed under its own moves, so one tab cannot write over another's. */
export function saveGame(savedGame: SavedGame, previous: SavedGame, begun: boolean): void {
  const keyOf = ({ moves }: SavedGame): string => UNFINISHED + moves.join('');
  write('sessionStorage', 'game', savedGame);
  write('localStorage', 'setup', v.parse(OPTIONS, savedGame));
  write('localStorage', keyOf(previous), undefined);
  if (begun && !replay(savedGame).isOver) write('localStorage', keyOf(savedGame), savedGame);
}
