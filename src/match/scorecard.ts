import type { Times } from './equal-time.ts';
import type { MatchGame } from './referee.ts';
import { type Hypotheses, type SprtState, type Standing, sprt, standing } from './statistics.ts';
import { Tally } from './tally.ts';

/** A match's result, from flipline's side. */
export interface Summary extends Standing {
  /** Thinking time over all games. */
  seconds: number;
  opponentSeconds: number;
  sprt?: SprtState;
}

/** Keeps the results of a match as its games end. */
export class Scorecard {
  readonly #hypotheses: Hypotheses | undefined;
  readonly #tally = new Tally();
  readonly #seconds: Times = { own: 0, opponent: 0 };

  constructor(hypotheses?: Hypotheses) {
    this.#hypotheses = hypotheses;
  }

  get games(): number {
    return this.#tally.games;
  }

  /** Whether the sequential test has ended the match. It never does between an opening's games. */
  get isDecided(): boolean {
    return this.games % 2 === 0 && (this.summary().sprt?.accepted ?? null) !== null;
  }

  add({ margin, seconds }: MatchGame): void {
    this.#tally.add(margin);
    this.#seconds.own += seconds.own;
    this.#seconds.opponent += seconds.opponent;
  }

  /** Needs at least one game. */
  summary(): Summary {
    return {
      ...standing(this.#tally),
      seconds: this.#seconds.own,
      opponentSeconds: this.#seconds.opponent,
      ...(this.#hypotheses && { sprt: sprt(this.#tally, this.#hypotheses) }),
    };
  }
}
