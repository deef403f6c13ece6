import { type Game, PASS } from '../rules/index.ts';
import { describeChoices, type Knowledge } from './facts.ts';
import type { Model } from './file.ts';
import { chancesAt, curveOf, termsAt } from './network.ts';

/** A position as people see it, at every rating. */
export class Prospect {
  /** As `legalMoves` gives them. */
  readonly moves: readonly string[];
  /** What each is worth in discs, by the model's own short look ahead. */
  readonly scores: readonly number[];
  readonly #curves: number[][];

  constructor(model: Knowledge & Pick<Model, 'weights'>, game: Game) {
    const { moves, facts, scores } = describeChoices(game, model);
    const { mustPass } = game;
    this.moves = mustPass ? [PASS] : moves;
    this.scores = mustPass ? [scoreOfPass(model, game)] : scores;
    this.#curves = mustPass ? [[0, 0, 0]] : facts.map((each) => curveOf(model.weights, each));
  }

  /** The chance of each move. Together they make 1. */
  chances(rating: number): number[] {
    return chancesAt(this.#curves, termsAt(rating));
  }

  /** The chance that one of these moves is played. */
  chanceOf(moves: readonly string[], rating: number): number {
    return this.chances(rating).reduce(
      (sum, chance, i) => sum + (moves.includes(this.moves[i]) ? chance : 0),
      0,
    );
  }
}

function scoreOfPass(model: Knowledge, game: Game): number {
  const after = game.clone();
  after.play(PASS);
  return 0 - Math.max(...describeChoices(after, model).scores);
}
