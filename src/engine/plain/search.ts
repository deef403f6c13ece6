// Alpha-beta search on the textbook's `Board`, for boards of any size. It walks the game's tree on
// one board, with `flip` on the way down and `unflip` on the way back.
//
// A score is always for the side to move, so a move is worth minus the score of the position that it
// leaves. `alpha` is a score that the side to move is already sure of, and `beta` one that the
// opponent will not allow. A result at or beyond either is only a bound, which is all that is needed.
//
// The iterations that deepen the search, ply by ply, are in ../worker, and the kernel shares them.

import { type Board, type Color, EMPTY, opponent } from '../../rules/board.ts';
import type { Position } from '../../rules/position.ts';
import { indexToPos } from '../../rules/square.ts';
import { DISC } from '../kernel/instance.ts';
import { Evaluation, type Weights, wipeOutRisk } from './evaluation.ts';
import { cornersOf, measure } from './features.ts';
import { TranspositionTable } from './table.ts';

/** With fewer empty squares, sorting and the table cost more than they save. */
const SORTED_EMPTIES = 6;
/** From this depth, the evaluation sorts the moves of a search that stops short of the end. */
const SORTED_DEPTH = 3;
/** Nodes between two questions to the host: a millisecond or two on the largest board. */
const POLL_NODES = 64;

export class AlphaBeta {
  /** Positions visited, in all searches so far. */
  nodes = 0;
  /** Once this is set, scores mean nothing, and every search returns at once until `begin`. */
  isStopped = false;

  readonly #table: TranspositionTable;
  readonly #evaluation: Evaluation;
  readonly #shouldStop: () => boolean;
  readonly #maxScore: number;
  #board!: Board;
  /** The squares that were empty at the root, the most promising first. */
  #squares: number[] = [];
  #empties = 0;

  constructor(size: number, shouldStop: () => boolean = () => false, weights?: Weights) {
    this.#table = new TranspositionTable(size);
    this.#evaluation = new Evaluation(size, weights);
    this.#shouldStop = shouldStop;
    this.#maxScore = size ** 2 * DISC;
  }

  /** Unless `keepTable`, forgets all earlier searches, so that the next one repeats exactly. */
  begin(keepTable: boolean): void {
    this.isStopped = false;
    if (!keepTable) this.#table.clear();
  }

  /** A position's score, `depth` plies deep. A depth that reaches the end of the game solves it. */
  search({ board, turn }: Position, alpha: number, beta: number, depth: number): number {
    this.#board = board;
    this.#squares = emptySquares(board);
    this.#empties = this.#squares.length;
    const lead = board.countDiscs(turn) - board.countDiscs(opponent(turn));
    return this.#search(turn, lead, alpha, beta, Math.min(depth, this.#empties));
  }

  /** The move that the table holds for a position. */
  tableMove({ board, turn }: Position): number | undefined {
    const move = this.#table.find(this.#table.keyOf(board, turn))?.move;
    return move !== undefined && board.canFlip(turn, move) ? move : undefined;
  }

  /** `lead` is the discs of `color` less the opponent's, kept up to date to save counting them. */
  #search(color: Color, lead: number, alpha: number, beta: number, depth: number): number {
    if (++this.nodes % POLL_NODES === 0) this.isStopped ||= this.#shouldStop();
    if (this.isStopped) return alpha;

    // 1. At the horizon, estimate. The last few squares have a simpler search of their own.
    const isSolving = depth === this.#empties;
    if (isSolving && depth < SORTED_EMPTIES) return this.#finish(color, lead, alpha, beta, false);
    if (depth === 0) return this.#evaluate(color, lead);
    // Once the other side has a wipe-out, it need not look for better.
    if (beta <= -this.#maxScore) return -this.#maxScore;

    // 2. Another order of moves may have led here before.
    const key = this.#table.keyOf(this.#board, color);
    const known = this.#table.find(key);
    if (known && known.depth >= depth) {
      if (known.lower >= beta || known.lower === known.upper) return known.lower;
      if (known.upper <= alpha) return known.upper;
    }

    // 3. A side with no move passes, which uses no depth. If neither has one, the game is over.
    const moves = this.#movesOf(color);
    if (moves.length === 0) {
      if (this.#movesOf(opponent(color)).length === 0) return this.#finalScore(lead);
      return -this.#search(opponent(color), -lead, -beta, -alpha, depth);
    }

    // 4. The sooner the best move comes, the more of the others are cut off.
    if (isSolving || depth >= SORTED_DEPTH) this.#sort(moves, color, lead, isSolving);
    const favourite = known ? moves.indexOf(known.move) : -1;
    if (favourite > 0) moves.unshift(...moves.splice(favourite, 1));

    // 5. Search the first move in full. Of each other, first ask only whether it is better.
    let best = -Infinity;
    let bestMove = moves[0];
    for (const move of moves) {
      const floor = Math.max(alpha, best);
      const isScout = move !== moves[0] && depth > 1;
      let score = this.#scoreOf(move, color, lead, floor, isScout ? floor + 1 : beta, depth);
      if (isScout && score > floor && score < beta) {
        score = this.#scoreOf(move, color, lead, floor, beta, depth);
      }
      if (this.isStopped) return alpha;
      if (score > best) [best, bestMove] = [score, move];
      if (best >= beta) break;
    }

    // 6. Remember the result, which outside the window is a bound.
    const lower = best > alpha ? best : -this.#maxScore;
    const upper = best < beta ? best : this.#maxScore;
    this.#table.store({ key, depth, lower, upper, move: bestMove });
    return best;
  }

  /** Plays a move, searches what follows, and takes the move back. */
  #scoreOf(
    move: number,
    color: Color,
    lead: number,
    alpha: number,
    beta: number,
    depth: number,
  ): number {
    const newLead = lead + this.#play(color, move);
    const score = -this.#search(opponent(color), -newLead, -beta, -alpha, depth - 1);
    this.#takeBack();
    return score;
  }

  /** Alpha-beta with nothing added, to the end of the game. */
  #finish(color: Color, lead: number, alpha: number, beta: number, hasPassed: boolean): number {
    if (this.#empties === 0) return this.#finalScore(lead);
    let best = -Infinity;
    for (const move of this.#squares) {
      const gain = this.#play(color, move);
      if (gain === 0) continue;
      this.nodes++;
      const floor = Math.max(alpha, best);
      best = Math.max(best, -this.#finish(opponent(color), -lead - gain, -beta, -floor, false));
      this.#takeBack();
      if (best >= beta) break;
    }
    if (best > -Infinity) return best;
    if (hasPassed) return this.#finalScore(lead);
    return -this.#finish(opponent(color), -lead, -beta, -alpha, true);
  }

  /** Puts first the moves that look best or, in a proof, those that leave the fewest replies. */
  #sort(moves: number[], color: Color, lead: number, isSolving: boolean): void {
    const other = opponent(color);
    const ranked = moves.map((move) => {
      const newLead = lead + this.#play(color, move);
      const cost = isSolving ? this.#movesOf(other).length : this.#evaluate(other, -newLead);
      this.#takeBack();
      return { move, cost };
    });
    ranked.sort((a, b) => a.cost - b.cost);
    for (const [place, { move }] of ranked.entries()) moves[place] = move;
  }

  #evaluate(color: Color, lead: number): number {
    const features = measure(this.#board, color, this.#squares, lead);
    if (!features) return this.#finalScore(lead);
    const own = (this.#board.size ** 2 - this.#empties + lead) / 2;
    const risk = wipeOutRisk(own, own - lead) - wipeOutRisk(own - lead, own);
    const score = Math.round((this.#evaluation.estimate(features, this.#empties) - risk) * DISC);
    // Only a finished game reaches the ends of the range.
    return Math.max(1 - this.#maxScore, Math.min(score, this.#maxScore - 1));
  }

  /** The empty squares go to the winner. */
  #finalScore(lead: number): number {
    return (lead + Math.sign(lead) * this.#empties) * DISC;
  }

  #movesOf(color: Color): number[] {
    return this.#squares.filter((pos) => this.#board.canFlip(color, pos));
  }

  /** Returns what the move adds to the lead of `color`: 0 if it is illegal, and so not played. */
  #play(color: Color, move: number): number {
    const turned = this.#board.flip(color, move);
    if (turned === 0) return 0;
    this.#empties--;
    return 2 * turned + 1;
  }

  #takeBack(): void {
    this.#board.unflip();
    this.#empties++;
  }
}

/** Corners first, and their neighbours last. */
export function emptySquares(board: Board): number[] {
  const corners = cornersOf(board);
  const best = corners.map(({ pos }) => pos);
  const worst = corners.flatMap(({ pos, across, down }) => [
    pos + across,
    pos + down,
    pos + across + down,
  ]);
  const rest: number[] = [];
  for (let index = 0; index < board.size ** 2; index++) {
    const pos = indexToPos(board, index);
    if (!best.includes(pos) && !worst.includes(pos)) rest.push(pos);
  }
  return [...best, ...rest, ...worst].filter((pos) => board.disc(pos) === EMPTY);
}
