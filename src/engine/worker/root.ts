// The first ply of the search: aspiration windows, and the best few moves instead of one.
import { DISC, EXACT } from '../kernel/instance.ts';
import type { Spending } from './pace.ts';
import type { Iteration } from './plan.ts';
import type { Searcher } from './searcher.ts';

/** Half the first window around an estimate's expected score. */
const MIDGAME_WINDOW = 1.5 * DISC;
const UNSEARCHED: Iteration = { depth: 0, selectivity: 0 };

export interface RootMove<Position> {
  readonly square: number;
  readonly child: Position;
  /** In the kernel's units. Out of date for a move that is not among the best. */
  score: number;
  /** The iteration that gave the score. Its depth is 0 while there is none. */
  iteration: Iteration;
  isProved: boolean;
  /** Searched below it since `takeSpending`. */
  nodes: number;
}

export class Root<Position> {
  /** Best first. */
  readonly moves: RootMove<Position>[];
  readonly empties: number;
  readonly #searcher: Searcher<Position>;
  /** Greater than any score. */
  readonly #infinite: number;

  constructor(searcher: Searcher<Position>, position: Position, squares: readonly number[]) {
    this.#searcher = searcher;
    this.#infinite = searcher.size ** 2 * DISC + 1;
    this.empties = searcher.countEmpties(position);
    this.moves = squares.map((square) => {
      const child = searcher.afterMove(position, square);
      return { square, child, score: 0, iteration: UNSEARCHED, isProved: false, nodes: 0 };
    });
  }

  /** Scores the best `wanted` moves. If it is stopped, what it has found so far stands. */
  search(iteration: Iteration, wanted: number): void {
    const count = Math.min(wanted, this.moves.length);
    const scoresAll = count === this.moves.length;
    for (let rank = 0; rank < count && !this.#searcher.wasStopped(); rank++) {
      this.#findBest(iteration, rank, scoresAll ? rank + 1 : this.moves.length);
    }
    const ranked = this.moves.slice(0, count).sort((a, b) => b.score - a.score);
    this.moves.splice(0, count, ...ranked);
  }

  /** Scores the moves that lose at most `loss` against the best, and drops the others' scores. */
  searchWithin(iteration: Iteration, loss: number): void {
    this.search(iteration, 1);
    const [best, ...others] = this.moves;
    const floor = Math.max(Math.ceil(best.score - loss) - 1, -this.#infinite);
    for (const [index, move] of others.entries()) {
      const isClose = this.#scoreOf(move, iteration, floor, floor + 1) > floor;
      if (this.#searcher.wasStopped()) break;
      if (isClose) this.#findBest(iteration, index + 1, index + 2);
      else Object.assign(move, { score: floor, iteration: UNSEARCHED });
    }
    this.moves.sort((a, b) => b.score - a.score);
  }

  /** Where the nodes went since the last call. */
  takeSpending(): Spending {
    const [{ square: best, nodes: nodesOnBest }, ...others] = this.moves;
    const nodesOnOthers = others.reduce((sum, { nodes }) => sum + nodes, 0);
    for (const move of this.moves) move.nodes = 0;
    return { best, nodesOnBest, nodesOnOthers };
  }

  /** Brings the best of the moves from `first` to before `end` to the front, with its score. */
  #findBest(iteration: Iteration, first: number, end: number): void {
    const isSolving = iteration.depth === this.empties;
    const isProof = isSolving && iteration.selectivity === EXACT;
    const { score: expected, iteration: known } = this.moves[first];
    // Final scores are even, so a window of one disc on each side contains only the guess.
    const guess = isSolving ? 2 * DISC * Math.round(expected / (2 * DISC)) : expected;
    let width = known === UNSEARCHED ? 2 * this.#infinite : isSolving ? DISC : MIDGAME_WINDOW;
    let alpha = Math.max(guess - width, -this.#infinite);
    let beta = Math.min(guess + width, this.#infinite);
    for (; ; width *= 2) {
      const score = this.#searchWindow(iteration, first, end, alpha, beta);
      if (this.#searcher.wasStopped()) return;
      if (score > alpha && score < beta) break;
      // Only a proved bound may close the far side. Pruned searches can contradict each other.
      if (score <= alpha) {
        if (isProof) beta = score + 1;
        alpha = Math.max(score - width, -this.#infinite);
      } else {
        if (isProof) alpha = score - 1;
        beta = Math.min(score + width, this.#infinite);
      }
    }
    this.moves[first].isProved = isProof;
  }

  #searchWindow(
    iteration: Iteration,
    first: number,
    end: number,
    alpha: number,
    beta: number,
  ): number {
    let best = -this.#infinite;
    for (let place = first; place < end && best < beta; place++) {
      const move = this.moves[place];
      const floor = Math.max(alpha, best);
      let score = this.#scoreOf(move, iteration, floor, place === first ? beta : floor + 1);
      if (place > first && score > floor && score < beta) {
        score = this.#scoreOf(move, iteration, floor, beta);
      }
      if (this.#searcher.wasStopped()) break;
      best = Math.max(best, score);
      if (score <= floor) continue;
      move.score = score;
      move.iteration = iteration;
      this.moves.splice(first, 0, ...this.moves.splice(place, 1));
    }
    return best;
  }

  #scoreOf(move: RootMove<Position>, iteration: Iteration, alpha: number, beta: number): number {
    const before = this.#searcher.totalNodes();
    const below = { ...iteration, depth: iteration.depth - 1 };
    const score = -this.#searcher.search(move.child, -beta, -alpha, below);
    move.nodes += this.#searcher.totalNodes() - before;
    return score;
  }
}
