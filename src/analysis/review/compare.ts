import { DEFAULT_LEVEL } from '../../engine/levels.ts';
import type { Engine } from '../../engine/types.ts';
import { analyzeWithBook } from '../../player/analyze.ts';
import { bookMoves } from '../../player/book-moves.ts';
import type { AnalyzeOptions, MoveBook, ScoredMove } from '../../player/index.ts';
import { type Game, roundScore } from '../../rules/index.ts';
import { equivalentMoves } from '../equivalent.ts';

/** A played move and the best one, scored in the same way so that their difference means a loss. */
export interface Comparison {
  played: ScoredMove;
  best: ScoredMove;
}

/** Searches that share a table, which the first of them clears. */
export class Comparer {
  readonly #engine: Engine;
  readonly #book: MoveBook | undefined;
  /** The last position searched. */
  #searched: string | undefined;

  constructor(engine: Engine, book?: MoveBook) {
    this.#engine = engine;
    this.#book = book;
  }

  /** The best move, from the book or by search. */
  async best(game: Game, limits: AnalyzeOptions): Promise<ScoredMove> {
    const [best] = await this.#analyze(game, this.#bookFor(limits), { ...limits, moves: 1 });
    return best;
  }

  /** The two best moves, by search. */
  bestTwo(game: Game, limits: AnalyzeOptions): Promise<ScoredMove[]> {
    return this.#analyze(game, undefined, { ...limits, moves: 2 });
  }

  /** `proved` is the played move's exact score, where the rest of the game has shown it. */
  async compare(
    game: Game,
    move: string,
    limits: AnalyzeOptions,
    proved?: ScoredMove,
  ): Promise<Comparison> {
    // A mirror image of the move is no rival, though a search may score it a little differently.
    const twins = equivalentMoves(game.position, move);
    const candidates = game.legalMoves().filter((legal) => !twins.includes(legal));
    if (proved && candidates.length === 1) return { played: proved, best: proved };

    const only = twins.length > 0 ? candidates : undefined;
    const best = await this.best(game, { ...limits, only });
    if (best.move === move) return { played: best, best };
    if (best.kind === 'exact' && proved) return ranked(proved, best);
    return this.comparePair(game, move, best.move, limits);
  }

  /** Scores two moves alike: both from the book, or both by one search. */
  async comparePair(
    game: Game,
    move: string,
    rival: string,
    limits: AnalyzeOptions,
  ): Promise<Comparison> {
    const only = [rival, move];
    const book = this.#bookFor(limits);
    const known = book?.moves(game.position).filter((entry) => only.includes(entry.move));
    const inBook = known?.length === 2;
    const both = { ...limits, moves: 'all', only } as const;
    let pair = await this.#analyze(game, inBook ? book : undefined, both);
    const depth = Math.min(pair[0].depth, pair[1].depth);
    if (limits.time !== undefined && !inBook && pair[0].depth !== pair[1].depth) {
      // Time ran out between the two, so both go back to the depth that both had reached.
      const untimed = { level: undefined, time: undefined, exactEmpties: 0, depth };
      pair = await this.#analyze(game, undefined, { ...both, ...untimed }, false);
    }
    const [played, other] = pair[0].move === move ? pair : pair.toReversed();
    return ranked(played, other);
  }

  #bookFor({ depth, level }: AnalyzeOptions): MoveBook | undefined {
    return this.#book && deepPart(this.#book, depth ?? level ?? DEFAULT_LEVEL);
  }

  async #analyze(
    game: Game,
    book: MoveBook | undefined,
    options: AnalyzeOptions,
    isFixed = options.depth !== undefined,
  ): Promise<ScoredMove[]> {
    // What later positions left in the table would let a search see past a depth that was fixed.
    const keepTable = isFixed ? this.#searched === game.position : this.#searched !== undefined;
    const settings = { ...options, keepTable };
    const { moves, nodes } = await analyzeWithBook(this.#engine, book, game, settings);
    if (nodes > 0) this.#searched = game.position;
    return moves;
  }
}

/** The book without its values that look less far ahead than a search of this depth. */
function deepPart(book: MoveBook, depth: number): MoveBook {
  // A book's value is that of a search at the end of its line.
  const reach = (move: ScoredMove): number => move.pv.length - 1 + move.depth;
  return { moves: (position) => bookMoves(book, position).filter((move) => reach(move) >= depth) };
}

/** A tie goes to the move that was played. */
function ranked(played: ScoredMove, rival: ScoredMove): Comparison {
  return { played, best: roundScore(rival.score) > roundScore(played.score) ? rival : played };
}
