import { Game, PASS } from '../../../rules/index.ts';
import { Grid, type Letter } from './grid.ts';

/** The side that makes a line's first move, or the other. */
export type Role = 'mover' | 'opponent';

/** A line of play, with the board after each turn. Passes are turns, so the sides alternate. */
export class Line {
  readonly moves: readonly string[];
  /** Whether it reaches the end of the game. */
  readonly isComplete: boolean;
  readonly #positions: string[];

  constructor(position: string, moves: readonly string[]) {
    const game = new Game(position);
    this.moves = moves;
    this.#positions = [position];
    for (const move of moves) {
      game.play(move);
      this.#positions.push(game.position);
    }
    this.isComplete = game.isOver;
  }

  letter(role: Role): Letter {
    return this.#positions[0].endsWith('X') === (role === 'mover') ? 'X' : 'O';
  }

  /** The board after this many turns. */
  grid(turns: number): Grid {
    return new Grid(this.#positions[turns]);
  }

  /** The squares open to the side to move after this many turns. */
  choices(turns: number): string[] {
    return new Game(this.#positions[turns]).legalMoves().filter((move) => move !== PASS);
  }

  /** The line as far as a side's first move that passes a test, if that comes within `turns`. */
  until(
    role: Role,
    test: (move: string, turnsBefore: number) => boolean,
    turns = Infinity,
  ): string[] | undefined {
    const side = role === 'mover' ? 0 : 1;
    const found = this.moves.findIndex((move, turn) => turn % 2 === side && test(move, turn));
    return found < 0 || found >= turns ? undefined : this.moves.slice(0, found + 1);
  }

  /** The same for one move. */
  upTo(role: Role, wanted: string, turns = Infinity): string[] | undefined {
    return this.until(role, (move) => move === wanted, turns);
  }

  /** How far another line may be followed, if this one is to show that a thing does not happen. */
  sight(turns: number): number {
    return this.isComplete ? turns : Math.min(turns, this.moves.length);
  }
}
