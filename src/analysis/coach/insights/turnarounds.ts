import type { ReviewedMove } from '../../review/types.ts';
import { winningChance } from '../chances.ts';
import { type OwnGame, occurrenceIn } from './own-game.ts';
import type { Turnaround } from './types.ts';

/** An estimated lead is a won game from this chance. A proved one always is. */
const WON = 0.85;

/** The games in which the player, or the opponent, stood won, and yet the result is not `due`. */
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
