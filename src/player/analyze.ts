import type { Engine } from '../engine/types.ts';
import type { Game } from '../rules/index.ts';
import { bookMoves } from './book-moves.ts';
import type { Analysis, AnalyzeOptions, MoveBook, ScoredMove } from './types.ts';

/**
 * Scores moves from the book where it knows them, and by search where it does not. The others are
 * searched even when only the best move is wanted, since the best may not be in the book.
 */
export async function analyzeWithBook(
  engine: Engine,
  book: MoveBook | undefined,
  game: Game,
  options: AnalyzeOptions,
): Promise<Analysis> {
  const { position } = game;
  const {
    moves: count = 'all',
    within = Infinity,
    only,
    exactEmpties = 0,
    signal,
    onProgress,
  } = options;
  const inBook = game.empties > exactEmpties ? bookMoves(book, position) : [];
  if (inBook.length === 0) return engine.analyze(position, options);

  const wanted = only?.map((move) => move.toLowerCase()) ?? game.legalMoves();
  const known = inBook.filter(({ move }) => wanted.includes(move));
  const unknown = wanted.filter((move) => !known.some((entry) => entry.move === move));
  const joined = (searched: ScoredMove[]): ScoredMove[] =>
    [...known, ...searched]
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, _, [best]) => best.score - score <= within)
      .slice(0, count === 'all' ? undefined : count);

  signal?.throwIfAborted();
  if (unknown.length === 0) return { position, moves: joined([]), nodes: 0, seconds: 0 };
  const analysis = await engine.analyze(position, {
    ...options,
    only: unknown,
    onProgress: onProgress && ((state) => onProgress({ ...state, moves: joined(state.moves) })),
  });
  return { ...analysis, moves: joined(analysis.moves) };
}
