import { Game } from 'flipline';
import { type GameRecord, toRecord } from 'flipline/formats';
import * as v from 'valibot';
import {
  isPlayable,
  LINE_FIELDS,
  type Line,
  playedMoves,
  replay,
  SIDE,
  type Side,
  sideOf,
} from '../../game/line.ts';
import { computerTags } from '../../game-store/model/computer-game.ts';
import { localDate } from '../../i18n/dates.ts';
import { newId } from '../../storage/database.ts';
import { type GameOptions, OPTIONS } from './options.ts';

export const SAVED_GAME = v.pipe(
  v.object({
    ...OPTIONS.entries,
    ...LINE_FIELDS,
    id: v.optional(v.string()),
    /** How many of the first moves nobody chose: a random start, or the line of `playedOn`. */
    dealt: v.number(),
    /** Set if the game began at a position from another screen. */
    playedOn: v.optional(v.boolean()),
    /** The seconds that each move after the dealt ones took, in a game with clocks. */
    times: v.optional(v.array(v.number()), []),
    outOfTime: v.optional(SIDE),
    /** The moves that came from a sparring partner, who `played` each in so many of `games`. */
    sparred: v.optional(
      v.array(v.object({ at: v.number(), played: v.number(), games: v.number() })),
      [],
    ),
    /** The level that the user lost to in the game before. */
    lostBefore: v.optional(v.number()),
    changed: v.number(),
  }),
  v.check((saved) => isPlayable(saved)),
  // Version 1 had no ids. Its two copies of a game, the tab's and the shared one, must get the same.
  v.transform(({ id, ...saved }) => ({ ...saved, id: id ?? `at ${saved.changed}` })),
);

/** A game on the Play screen. */
export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** How a game ended. */
export interface Ending {
  /** Left out for a draw. */
  winner?: Side;
  /** Left out for a win on time. */
  margin?: number;
}

/** The moves of a random start on 8×8, which other programs know as XOT. */
const XOT_MOVES = 8;

/** A game from the usual start, or from the end of a line. */
export function newSavedGame(options: GameOptions, from?: Line): SavedGame {
  const { start, moves } = from ?? { start: new Game(options.size).position, moves: [] };
  return {
    ...v.parse(OPTIONS, options),
    id: newId(),
    start,
    moves,
    dealt: moves.length,
    playedOn: Boolean(from),
    times: [],
    sparred: [],
    changed: 0,
  };
}

/** The line that a game was played on from, if it was. */
export function givenLine({ playedOn, start, moves, dealt }: SavedGame): Line | undefined {
  return playedOn ? { start, moves: moves.slice(0, dealt) } : undefined;
}

export function otherSide(side: Side): Side {
  return side === 'black' ? 'white' : 'black';
}

export function isUsers(saved: SavedGame, side: Side): boolean {
  return saved.opponent === 'person' || saved.side === side;
}

/** The index of the last move that a person chose, or -1. */
export function lastChosen(saved: SavedGame): number {
  return playedMoves(replay(saved)).findLastIndex(
    ({ side }, index) => index >= saved.dealt && isUsers(saved, side),
  );
}

export function endingOf(saved: SavedGame): Ending | undefined {
  if (saved.outOfTime) return { winner: otherSide(saved.outOfTime) };
  const { result } = replay(saved);
  if (!result) return undefined;
  return {
    winner: result.winner ? sideOf(result.winner) : undefined,
    margin: Math.abs(result.score),
  };
}

/** Whether there is something to come back to: a person has moved, and the game goes on. */
export function isUnfinished(saved: SavedGame): boolean {
  return lastChosen(saved) >= 0 && !endingOf(saved);
}

/** The seconds on a side's clock after its last move. Taking a move back gives its time back. */
export function bankedTime(saved: SavedGame, side: Side): number | undefined {
  const { clock, times, dealt } = saved;
  if (!clock) return undefined;
  const gains = playedMoves(replay(saved))
    .slice(dealt)
    .map((played, index) => (played.side === side ? clock.increment - (times[index] ?? 0) : 0));
  return gains.reduce((a, b) => a + b, clock.seconds);
}

/** Moves that nobody chose must not count as a player's. Only XOT has a mark, so others are cut off. */
export function recordOf(saved: SavedGame): GameRecord {
  const { opponent, side, level, dealt, playedOn, outOfTime } = saved;
  const isXot = !playedOn && dealt === XOT_MOVES;
  const line = isXot
    ? saved
    : { start: replay(saved, dealt).position, moves: saved.moves.slice(dealt) };
  return toRecord(replay(line), {
    ...(opponent === 'computer' && { tags: computerTags({ side, level }) }),
    ...(outOfTime && {
      result: {
        text: outOfTime === 'black' ? 'W+T' : 'B+T',
        winner: otherSide(outOfTime),
        score: null,
      },
    }),
    date: localDate(saved.changed),
    ...(isXot && { xot: true }),
  });
}
