import { analyzeAround } from '../engine/known-moves.ts';
import { squaresOfOnly } from '../engine/options.ts';
import type { Engine } from '../engine/types.ts';
import type { Game } from '../rules/index.ts';
import { bookMoves } from './book-moves.ts';
import type { Analysis, AnalyzeOptions, MoveBook, ScoredMove } from './types.ts';

/** Scores moves from the book where it knows them, and by search where it does not. */
export function analyzeWithBook(
  engine: Engine,
  book: MoveBook | undefined,
  game: Game,
  options: AnalyzeOptions,
): Promise<Analysis> {
  // The engine checks `only` too, but is not asked if the book knows every move.
  squaresOfOnly(game, options.only);
  const { position } = game;
  const known = game.empties > (options.exactEmpties ?? 0) ? bookMoves(book, position) : [];
  return analyzeAround<ScoredMove>(game, known, options, (rest) => engine.analyze(position, rest));
}
