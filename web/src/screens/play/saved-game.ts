import { Game, type Side, XOT_MOVES } from 'flipline';
import { type GameRecord, toRecord } from 'flipline/formats';
import { GameController, PLAY_STATE, type Seat } from 'flipline/play';
import { ratingOfLevel } from 'flipline/player';
import * as v from 'valibot';
import { isPlayable, type Line, replay } from '../../game/line.ts';
import { computerTags } from '../../game-store/model/computer-game.ts';
import { localDate } from '../../i18n/dates.ts';
import { newId } from '../../storage/database.ts';
import { type GameOptions, OPTIONS } from './options.ts';

export const SAVED_GAME = v.pipe(
  v.object({
    ...OPTIONS.entries,
    // The seats follow from the options.
    ...v.omit(PLAY_STATE, ['seats']).entries,
    id: v.optional(v.string()),
    /** Set if the game began at a position from another screen, where its dealt moves lead. */
    playedOn: v.optional(v.boolean()),
    /** The moves that came from a sparring partner, who `played` each in so many of `games`. */
    sparred: v.optional(
      v.array(v.object({ at: v.number(), played: v.number(), games: v.number() })),
      [],
    ),
    /** Set until the user has a hint, an undo, the coach or the analysis board. */
    unaided: v.optional(v.boolean()),
    /** In a game by link: the players, and whether the friend has been sent all that happened. */
    names: v.optional(
      v.object({ black: v.optional(v.string()), white: v.optional(v.string()) }),
      {},
    ),
    sent: v.optional(v.boolean()),
    changed: v.number(),
  }),
  v.check((saved) => isPlayable(saved)),
  // Version 1 had no ids. Its two copies of a game, the tab's and the shared one, must get the same.
  v.transform(({ id, ...saved }) => ({ ...saved, id: id ?? `at ${saved.changed}` })),
);

/** A game on the Play screen: the controller's state, and what the app knows besides. */
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** A game from the usual start, or from the end of a line. */
export function newSavedGame(options: GameOptions, from?: Line): SavedGame {
  const { start, moves } = from ?? { start: new Game(options.size).position, moves: [] };
  const line = { start, moves, dealt: moves.length, playedOn: Boolean(from) };
  return v.parse(SAVED_GAME, {
    ...v.parse(OPTIONS, options),
    ...line,
    id: newId(),
    unaided: true,
    changed: 0,
  });
}

/** The line that a game was played on from, if it was. */
export function givenLine({ playedOn, start, moves, dealt }: SavedGame): Line | undefined {
  return playedOn ? { start, moves: moves.slice(0, dealt) } : undefined;
}

export function controllerOf(saved: SavedGame): GameController {
  const seatOf = (side: Side): Seat => (side === saved.side ? 'person' : saved.opponent);
  return new GameController({
    ...saved,
    clock: saved.opponent === 'remote' ? undefined : saved.clock,
    seats: { black: seatOf('black'), white: seatOf('white') },
  });
}

/** A game after an action of its controller. */
export function withAction(saved: SavedGame, controller: GameController, now = 0): SavedGame {
  const { moves, times, turnTime, outOfTime, resigned } = controller.save(now);
  const sparred = saved.sparred.filter(({ at }) => at < moves.length);
  return { ...saved, moves, times, turnTime, outOfTime, resigned, sparred };
}

/** The user's side, unless two people share the screen. */
export function ownSide({ opponent, side }: SavedGame): Side | undefined {
  return opponent === 'person' ? undefined : side;
}

/** Whether the game is worth keeping: a person has moved, or a link was sent or opened. */
export function hasBegun(saved: SavedGame): boolean {
  return controllerOf(saved).lastChosen >= 0 || saved.sent !== undefined;
}

/** Whether there is something to come back to: a move, or a result that a friend is yet to be sent. */
export function isUnfinished(saved: SavedGame): boolean {
  return hasBegun(saved) && (!controllerOf(saved).ending || saved.sent === false);
}

/** The opponent's rating, if this kind of game moves the user's own. Help can still rule it out. */
export function ratingAtStake(saved: SavedGame): number | undefined {
  const { opponent, level, size, opening, playedOn } = saved;
  const isUsual = opponent === 'computer' && size === 8 && opening !== 'sparring' && !playedOn;
  return isUsual ? ratingOfLevel(level) : undefined;
}

/** Dealt moves must not count as a player's. XOT has a flag; any other record starts after them. */
export function recordOf(saved: SavedGame): GameRecord {
  const { opponent, side, level, dealt, playedOn, names } = saved;
  const isXot = !playedOn && dealt === XOT_MOVES;
  const line = isXot
    ? saved
    : { start: replay(saved, dealt).position, moves: saved.moves.slice(dealt) };
  return toRecord(replay(line), {
    ...(opponent === 'computer' && {
      tags: computerTags({ side, level, rating: ratingOfLevel(level) }),
    }),
    ...(opponent === 'remote' && {
      black: names.black ?? null,
      white: names.white ?? null,
      tags: { FliplineUser: side },
    }),
    result: earlyResult(saved),
    date: localDate(saved.changed),
    ...(isXot && { xot: true }),
  });
}

/** The result that the board does not show, such as `B+T` for Black's win on time. */
function earlyResult(saved: SavedGame): GameRecord['result'] {
  const { ending } = controllerOf(saved);
  if (!ending || ending.by === 'discs') return null;
  const { winner, by } = ending;
  return { text: `${winner[0]}+${by[0]}`.toUpperCase(), winner, score: null };
}
