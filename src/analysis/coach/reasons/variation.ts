import { type Color, opponent, PASS, parsePosition } from '../../../rules/index.ts';
import { Grid } from './grid.ts';

/** The side that makes a variation's first move, or the other. */
export type Role = 'mover' | 'opponent';

/** The plies that a person can follow on the board. */
export const NEAR = 5;
/** Nothing further off than this is given as a reason. */
export const HORIZON = 8;

/** With no more of the board empty than this, players count regions and discs, not moves. */
export const ENDING_SHARE = 0.2;

/** A line of play, with the board after each turn. Passes are turns, so the sides alternate. */
export class Variation {
  readonly moves: readonly string[];
  readonly mover: Color;
  readonly opponent: Color;
  readonly #grids: Grid[];

  constructor(position: string, moves: readonly string[]) {
    const { board, turn } = parsePosition(position);
    this.moves = moves;
    this.mover = turn;
    this.opponent = opponent(turn);
    this.#grids = [new Grid(board)];
  }

  /** The side that plays a turn, counted from 0. */
  colorAt(turn: number): Color {
    return turn % 2 === 0 ? this.mover : this.opponent;
  }

  /** The board after this many turns. Default: all. */
  grid(turns = this.moves.length): Grid {
    for (let turn = this.#grids.length - 1; turn < turns; turn++) {
      this.#grids.push(this.#grids[turn].after(this.colorAt(turn), this.moves[turn]));
    }
    return this.#grids[turns];
  }

  /** Whether it reaches the end of the game. */
  get isComplete(): boolean {
    return [this.mover, this.opponent].every((color) => this.grid().moves(color).length === 0);
  }

  /** The squares open to the side to move after this many turns. */
  choices(turns: number): string[] {
    return this.grid(turns).moves(this.colorAt(turns));
  }

  /** The turns, among the first `plies`, at which a side plays a square. */
  turnsOf(role: Role, plies = Infinity): number[] {
    const parity = role === 'mover' ? 0 : 1;
    return [...this.moves.keys()].filter(
      (turn) => turn < plies && turn % 2 === parity && this.moves[turn] !== PASS,
    );
  }

  /** The moves as far as a side's move on a square, if that is among the first `plies`. */
  upTo(role: Role, square: string, plies = Infinity): string[] | undefined {
    const turn = this.turnsOf(role, plies).find((turn) => this.moves[turn] === square);
    return turn === undefined ? undefined : this.moves.slice(0, turn + 1);
  }

  /**
   * How many of `plies` can be compared with another variation. A line that stops early shows
   * nothing beyond its end.
   */
  comparableTurns(plies: number): number {
    return this.moves.length >= plies || this.isComplete ? plies : this.moves.length;
  }
}
