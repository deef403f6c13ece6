import { DEFAULT_LEVEL } from '../../engine/levels.ts';
import type { Engine } from '../../engine/types.ts';
import { analyzeWithBook } from '../../player/analyze.ts';
import { bookMoves } from '../../player/book-moves.ts';
import type { AnalyzeOptions, MoveBook, ScoredMove } from '../../player/index.ts';
import type { Game } from '../../rules/index.ts';
import { equivalentMoves } from '../equivalent.ts';

/** A played move and the best one, scored in the same way so that their difference means a loss. */
export interface Comparison {
  played: ScoredMove;
  best: ScoredMove;
}

/** The searches of one review, which share a table that the first of them clears. */
export class Comparer {
  readonly #engine: Engine;
  readonly #book: MoveBook | undefined;
  readonly #options: AnalyzeOptions;
  /** The last position searched. */
  #searched: string | undefined;

  constructor(engine: Engine, book: MoveBook | undefined, options: AnalyzeOptions) {
    this.#engine = engine;
    this.#book = book && deepPart(book, options.depth ?? options.level ?? DEFAULT_LEVEL);
    this.#options = options;
  }

  /** The best move, from the book or by search, of all or of `only` some. */
  async best(game: Game, only?: readonly string[]): Promise<ScoredMove> {
    const [best] = await this.#analyze(game, this.#book, { moves: 1, only });
    return best;
  }

  /** `proved` is the played move's exact score, where the rest of the game has shown it. */
  async compare(game: Game, move: string, proved?: ScoredMove): Promise<Comparison> {
    // A mirror image of the move is no rival, though a search may score it a little differently.
    const twins = equivalentMoves(game.position, move);
    const candidates = game.legalMoves().filter((legal) => !twins.includes(legal));
    if (proved && candidates.length === 1) return { played: proved, best: proved };

    const best = await this.best(game, twins.length > 0 ? candidates : undefined);
    if (best.move === move) return { played: best, best };
    if (best.kind === 'exact' && proved) return ranked(proved, best);
    const known = best.kind === 'book' && bookMoves(this.#book, game.position).find(is(move));
    if (known) return ranked(known, best);

    const only = [best.move, move];
    let pair = await this.#analyze(game, undefined, { moves: 'all', only });
    const depth = Math.min(pair[0].depth, pair[1].depth);
    if (this.#options.time !== undefined && pair[0].depth !== pair[1].depth) {
      // Time ran out between the two, so both go back to the depth that both had reached.
      const untimed = { level: undefined, time: undefined, exactEmpties: 0, depth };
      pair = await this.#analyze(game, undefined, { moves: 'all', only, ...untimed });
    }
    const [played, rival] = pair[0].move === move ? pair : pair.toReversed();
    return ranked(played, rival);
  }

  async #analyze(
    game: Game,
    book: MoveBook | undefined,
    options: AnalyzeOptions,
  ): Promise<ScoredMove[]> {
    // What later positions left in the table would let a search see past a depth that was fixed.
    const isFixed = this.#options.depth !== undefined;
    const keepTable = isFixed ? this.#searched === game.position : this.#searched !== undefined;
    const settings = { ...this.#options, ...options, keepTable };
    const { moves, nodes } = await analyzeWithBook(this.#engine, book, game, settings);
    if (nodes > 0) this.#searched = game.position;
    return moves;
  }
}

/** A book without the values that a search of this depth would better. */
function deepPart(book: MoveBook, depth: number): MoveBook {
  // A book's value is that of a search at the end of its line.
  const reach = (move: ScoredMove): number => move.pv.length - 1 + move.depth;
  return { moves: (position) => bookMoves(book, position).filter((move) => reach(move) >= depth) };
}

function is(move: string): (scored: ScoredMove) => boolean {
  return (scored) => scored.move === move;
}

/** A tie goes to the move that was played. */
function ranked(played: ScoredMove, rival: ScoredMove): Comparison {
  return { played, best: rival.score > played.score ? rival : played };
}
