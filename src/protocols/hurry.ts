// Searches that still answer when they are cut short.

import type { Choice, ChooseOptions, Player, Progress } from '../player/index.ts';
import type { Game } from '../rules/index.ts';

/** Scored moves, and the work that went into them. */
export type Findings = Pick<Progress, 'moves' | 'nodes' | 'seconds'>;

/** What a search finds or, if `hurry` is aborted first, the best that it has found by then. */
export async function searchOrHurry(
  search: (options: ChooseOptions) => Promise<Findings>,
  hurry: AbortSignal,
  options: ChooseOptions,
): Promise<Findings> {
  let latest: Progress | undefined;
  const onProgress = (progress: Progress): void => {
    if (progress.moves.length > 0) latest = progress;
    options.onProgress?.(progress);
  };
  try {
    return await search({ ...options, signal: hurry, onProgress });
  } catch (error) {
    if (!hurry.aborted || error !== hurry.reason) throw error;
    return latest ?? search({ depth: 1 });
  }
}

/** The player's move, which comes at once when `hurry` is aborted. */
export async function chooseOrHurry(
  player: Player,
  game: Game,
  hurry: AbortSignal,
  options: ChooseOptions,
): Promise<Choice> {
  async function choose(given: ChooseOptions): Promise<Findings> {
    const { nodes, seconds, ...move } = await player.chooseMove(game, given);
    return { moves: [move], nodes, seconds };
  }
  const { moves, nodes, seconds } = await searchOrHurry(choose, hurry, options);
  return { ...moves[0], nodes, seconds };
}
