// A visitor's attempt at a puzzle: which moves are right, and how the other side defends.

import type { Color } from '../../rules/board.ts';
import { isPuzzleEnding } from '../../rules/endgame.ts';
import { Game } from '../../rules/game.ts';
import { PASS } from '../../rules/square.ts';
import { type MoveScore, scoreMove } from './score-move.ts';

/** An estimate cannot tell apart moves that are closer than this, in discs. */
const AS_GOOD = 1;

/** An ending is played out. In any earlier position, the task is one move. */
export class Attempt {
  readonly game: Game;
  readonly solver: Color;
  readonly isEnding: boolean;
  /** The solver's best first move. */
  readonly best: MoveScore;
  mistakes = 0;
  hints = 0;

  /** The side to move must have a move. */
  static async begin(position: string): Promise<Attempt> {
    const game = new Game(position);
    return new Attempt(game, await scoreMove(game));
  }

  private constructor(game: Game, best: MoveScore) {
    this.game = game;
    this.solver = game.turn;
    this.isEnding = isPuzzleEnding(game);
    this.best = best;
  }

  get isSolved(): boolean {
    return this.isEnding ? this.game.isOver : this.game.history.length > 0;
  }

  get isSolversTurn(): boolean {
    return !this.isSolved && this.game.turn === this.solver;
  }

  /** Plays a move if it keeps the goal within reach. Any win will do where the goal is to win. */
  async try(move: string): Promise<{ score: number; isRight: boolean }> {
    const { game, best } = this;
    const isKnown = move === best.move && game.history.length === 0;
    const { score } = isKnown ? best : await scoreMove(game, move);
    const isRight = score >= (this.isEnding ? Math.min(best.score, 1) : best.score - AS_GOOD);
    if (isRight) this.#play(move);
    else this.mistakes++;
    return { score, isRight };
  }

  /** Plays the other side's best move. */
  async defend(): Promise<void> {
    this.#play((await scoreMove(this.game)).move);
  }

  async hint(): Promise<string> {
    this.hints++;
    return (this.game.history.length === 0 ? this.best : await scoreMove(this.game)).move;
  }

  #play(move: string): void {
    this.game.play(move);
    if (this.game.mustPass) this.game.play(PASS);
  }
}
