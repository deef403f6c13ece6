// The first ply of the search: aspiration windows, and the best few moves instead of one.
import { type Bitboards, DISC, EXACT, INFINITE, type Kernel } from '../kernel.ts';
import { afterMove, countEmpties } from './bitboards.ts';
import type { Pass } from './plan.ts';

/** Half the first window around an estimate's expected score. */
const MIDGAME_WINDOW = 1.5 * DISC;

export interface RootMove {
  readonly square: number;
  readonly child: Bitboards;
  /** In the kernel's units. Out of date for a move that is not among the best. */
  score: number;
  /** The depth of the pass that gave the score; 0 before the first. */
  depth: number;
  isProved: boolean;
}

export class Root {
  /** Best first. */
  readonly moves: RootMove[];
  readonly empties: number;
  readonly #kernel: Kernel;

  constructor(kernel: Kernel, position: Bitboards, squares: readonly number[]) {
    this.#kernel = kernel;
    this.empties = countEmpties(position);
    this.moves = squares.map((square) => {
      const child = afterMove(kernel, position, square);
      return { square, child, score: 0, depth: 0, isProved: false };
    });
  }

  /** Scores the best `wanted` moves. If it is stopped, what it has found so far stands. */
  search(pass: Pass, wanted: number): void {
    const count = Math.min(wanted, this.moves.length);
    const scoresAll = count === this.moves.length;
    for (let rank = 0; rank < count && !this.#kernel.wasStopped(); rank++) {
      this.#findBest(pass, rank, scoresAll ? rank + 1 : this.moves.length);
    }
    const ranked = this.moves.slice(0, count).sort((a, b) => b.score - a.score);
    this.moves.splice(0, count, ...ranked);
  }

  /** Brings the best of the moves from `first` to before `end` to the front, with its score. */
  #findBest(pass: Pass, first: number, end: number): void {
    const isSolving = pass.depth === this.empties;
    const isProof = isSolving && pass.selectivity === EXACT;
    const { score: expected, depth: known } = this.moves[first];
    // Results are even, so a window of two discs around one holds no other.
    const guess = isSolving ? 2 * DISC * Math.round(expected / (2 * DISC)) : expected;
    let width = known === 0 ? 2 * INFINITE : isSolving ? DISC : MIDGAME_WINDOW;
    let alpha = Math.max(guess - width, -INFINITE);
    let beta = Math.min(guess + width, INFINITE);
    for (; ; width *= 2) {
      const score = this.#searchWindow(pass, first, end, alpha, beta);
      if (this.#kernel.wasStopped()) return;
      if (score > alpha && score < beta) break;
      // Only a proved bound may close the far side. Pruned searches can contradict each other.
      if (score <= alpha) {
        if (isProof) beta = score + 1;
        alpha = Math.max(score - width, -INFINITE);
      } else {
        if (isProof) alpha = score - 1;
        beta = Math.min(score + width, INFINITE);
      }
    }
    this.moves[first].isProved = isProof;
  }

  #searchWindow(pass: Pass, first: number, end: number, alpha: number, beta: number): number {
    let best = -INFINITE;
    for (let place = first; place < end && best < beta; place++) {
      const move = this.moves[place];
      const floor = Math.max(alpha, best);
      let score = this.#scoreOf(move, pass, floor, place === first ? beta : floor + 1);
      if (place > first && score > floor && score < beta) {
        score = this.#scoreOf(move, pass, floor, beta);
      }
      if (this.#kernel.wasStopped()) break;
      best = Math.max(best, score);
      if (score <= floor) continue;
      move.score = score;
      move.depth = pass.depth;
      this.moves.splice(first, 0, ...this.moves.splice(place, 1));
    }
    return best;
  }

  #scoreOf({ child }: RootMove, { depth, selectivity }: Pass, alpha: number, beta: number): number {
    const { own, opponent } = child;
    return -this.#kernel.searchPosition(own, opponent, -beta, -alpha, depth - 1, selectivity);
  }
}
