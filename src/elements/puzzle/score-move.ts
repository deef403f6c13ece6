import { DISC } from '../../engine/kernel/instance.ts';
import { AlphaBeta } from '../../engine/plain/search.ts';
import { isPuzzleEnding } from '../../rules/endgame.ts';
import type { Game } from '../../rules/game.ts';

export interface RatedMove {
  readonly move: string;
  readonly score: number;
}

/** The plain search proves this many empty squares in a blink, which spares a page the engine's 4 MB. */
const PLAIN_EMPTIES = 12;

/** What a phone searches in a second or so, before the ending. */
const LEVEL = 14;

/** The best move of a position, or the one move given, with its score. An ending's is proved. */
export async function scoreMove(game: Game, only?: string): Promise<RatedMove> {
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
