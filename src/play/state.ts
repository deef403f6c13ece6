import * as v from 'valibot';
import { SIDE } from '../rules/color.ts';

const SEAT = v.picklist(['person', 'computer', 'remote']);
const SECONDS = v.pipe(v.number(), v.finite(), v.minValue(0));

/** The valibot schema of `PlayState`. It checks the shape; a controller checks the moves. */
export const PLAY_STATE = v.object({
  seats: v.object({ black: SEAT, white: SEAT }),
  /** The first position. */
  start: v.string(),
  /** The squares played. Passes are implied. */
  moves: v.optional(v.pipe(v.array(v.string()), v.readonly()), []),
  /** How many of the first moves nobody chose, such as a random opening. Undo stops at them. */
  dealt: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  /** Each side's seconds for the game, and the seconds that a move adds. */
  clock: v.optional(v.object({ seconds: SECONDS, increment: v.optional(SECONDS, 0) })),
  /** The seconds that each move after the dealt ones took, in a game with clocks. */
  times: v.optional(v.array(v.number()), []),
  /** The seconds that the side to move has used on this turn. */
  turnTime: v.optional(v.number(), 0),
  outOfTime: v.optional(SIDE),
  resigned: v.optional(SIDE),
});

/** A game being played, as plain data. */
export type PlayState = v.InferOutput<typeof PLAY_STATE>;
/** The same, with all but `seats` and `start` optional. */
export type PlaySetup = Omit<v.InferInput<typeof PLAY_STATE>, 'moves'> &
  Partial<Pick<PlayState, 'moves'>>;
/** Who plays a side: a person here, a program, or someone elsewhere. */
export type Seat = v.InferOutput<typeof SEAT>;
