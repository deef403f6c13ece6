import { timeForMove } from '../player/clock.ts';
import type { ChooseOptions } from '../player/types.ts';

/** Seconds in which to make so many moves. With 0 moves, they must last for the whole game. */
export interface Period {
  seconds: number;
  moves: number;
}

/** The part of a period that is used. The rest covers the controller's delays. */
const SAFE_SHARE = 0.9;

/** One side's clock as GTP describes it: main time, then periods of overtime. */
export class GtpClock {
  /** What is left now, or `undefined` if there is no limit. A controller may correct it. */
  left: Period | undefined;
  readonly #overtime: Period;

  constructor(main = 0, overtime: Period = { seconds: 0, moves: 0 }) {
    this.#overtime = overtime;
    // Overtime for no moves is how GTP says that there is no limit.
    const unlimited = overtime.seconds > 0 ? overtime.moves === 0 : main === 0;
    if (!unlimited) this.left = main > 0 ? { seconds: main, moves: 0 } : overtime;
  }

  /** The limit on the next move, if any: the main time, or overtime where that gives a move more. */
  allow(empties: number, size: number): Pick<ChooseOptions, 'clock' | 'time'> {
    if (!this.left) return {};
    const { seconds, moves } = this.left;
    const clock = moves > 0 ? 0 : seconds * SAFE_SHARE;
    const time = perMove(moves > 0 ? this.left : this.#overtime);
    return time > timeForMove(clock, empties, { size }) ? { time } : { clock };
  }

  /** Counts a move that took this long. */
  charge(spent: number): void {
    if (!this.left) return;
    const { seconds, moves } = this.left;
    const isUsedUp = moves > 0 ? moves === 1 : spent >= seconds;
    this.left =
      isUsedUp && this.#overtime.moves > 0
        ? this.#overtime
        : { seconds: seconds - spent, moves: Math.max(0, moves - 1) };
  }
}

function perMove({ seconds, moves }: Period): number {
  return moves > 0 ? (seconds * SAFE_SHARE) / moves : 0;
}
