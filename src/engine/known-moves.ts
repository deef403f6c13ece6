// Joins moves whose scores are known beforehand to a search of the others.

import type { Game } from '../rules/game.ts';
import type { Analysis, AnalyzeOptions, Progress } from './types.ts';

type With<Whole, Move> = Omit<Whole, 'moves'> & { moves: Move[] };
type Options<Move> = Omit<AnalyzeOptions, 'onProgress'> & {
  onProgress?: (progress: With<Progress, Move>) => void;
};

/** Moves with no known score are always searched, because one of them may be the best. */
export async function analyzeAround<Move extends { move: string; score: number }>(
  game: Game,
  knownMoves: readonly Move[],
  options: Options<Move>,
  search: (options: Options<Move>) => Promise<With<Analysis, Move>>,
): Promise<With<Analysis, Move>> {
  if (knownMoves.length === 0) return search(options);
  const { moves: count = 'all', within = Infinity, only, signal, onProgress } = options;
  const wanted = only?.map((move) => move.toLowerCase()) ?? game.legalMoves();
  const known = knownMoves.filter(({ move }) => wanted.includes(move));
  const unknown = wanted.filter((move) => !known.some((entry) => entry.move === move));
  const joined = (searched: Move[]): Move[] =>
    [...known, ...searched]
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, _, [best]) => best.score - score <= within)
      .slice(0, count === 'all' ? undefined : count);

  signal?.throwIfAborted();
  if (unknown.length === 0) {
    return { position: game.position, moves: joined([]), nodes: 0, seconds: 0 };
  }
  const analysis = await search({
    ...options,
    only: unknown,
    onProgress: onProgress && ((state) => onProgress({ ...state, moves: joined(state.moves) })),
  });
  return { ...analysis, moves: joined(analysis.moves) };
}
