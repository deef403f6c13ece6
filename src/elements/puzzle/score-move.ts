import { DISC } from '../../engine/kernel/instance.ts';
import { AlphaBeta } from '../../engine/plain/search.ts';
import { isPuzzleEnding } from '../../rules/endgame.ts';
import type { Game } from '../../rules/game.ts';

export interface MoveScore {
  readonly move: string;
  readonly score: number;
}

/**
 * The plain search proves this many empty squares at once, so the page need not download the
 * engine.
 */
const PLAIN_EMPTIES = 12;

/** The level for a position before the ending. A phone takes about a second for it. */
const LEVEL = 14;

/** The best move of a position, or the one move given, with its score. An ending's is proved. */
export async function scoreMove(game: Game, only?: string): Promise<MoveScore> {
  const moves = only ? [only] : game.legalMoves();
  if (game.empties > PLAIN_EMPTIES) {
    const { loadEngine } = await import('../opponent.ts');
    const engine = await loadEngine(game.size, () => {});
    const reach = isPuzzleEnding(game) ? { exactEmpties: game.empties } : { level: LEVEL };
    return (await engine.analyze(game.position, { ...reach, moves: 1, only: moves })).moves[0];
  }
  const search = new AlphaBeta(game.size);
  const most = game.size ** 2 + 1;
  let best = { move: moves[0], score: -most };
  for (const move of moves) {
    const next = game.clone();
    next.play(move);
    const score = -search.search(next, -most * DISC, -best.score * DISC, next.empties) / DISC || 0;
    if (score > best.score) best = { move, score };
    // Lets the page draw between moves.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return best;
}
