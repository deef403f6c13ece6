import type { ReviewedMove } from '../../review/types.ts';
import { winningChance } from '../chances.ts';
import { type OwnGame, occurrenceIn } from './own-game.ts';
import type { Turnaround } from './types.ts';

/** An estimated lead counts as a won game from this winning chance up. Any proved lead does. */
const WON = 0.85;

/**
 * The games in which a side had a won position, and yet the player's result is not `due`. `isOwn`
 * picks the player's side.
 */
export function turnarounds(
  games: readonly OwnGame[],
  due: 'wins' | 'losses',
  isOwn: boolean,
): Turnaround[] {
  const found = games.flatMap((game) => {
    if (!game.result || game.result === due) return [];
    const last = game.moves?.findLast(
      (move) => (move.color === game.color) === isOwn && isWon(move),
    );
    if (!last) return [];
    const { position, color, move, best, bestScore, kind, reasons } = last;
    return {
      ...occurrenceIn(game, last.number),
      position,
      color,
      move,
      best,
      bestScore,
      kind,
      reasons,
    };
  });
  return found.sort((a, b) => b.bestScore - a.bestScore);
}

function isWon({ bestScore, bestMargin, kind, position }: ReviewedMove): boolean {
  return bestScore > bestMargin && (kind === 'exact' || winningChance(bestScore, position) >= WON);
}
