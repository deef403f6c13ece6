// The line on the board as a game: one to keep under Games, or to review.
import { type GameRecord, mainLine, promotePath, treeToRecord } from 'flipline/formats';
import { openReview } from '../../game/entrances/review.ts';
import { notebook } from './notebook.ts';
import { wholeLine } from './state.ts';

/** The game is the line through the move on the board. A recorded result is the main line's alone. */
export function gameOnBoard(): GameRecord {
  const { tree, start, details } = notebook.value;
  const { moves } = wholeLine.value;
  const isMainLine = moves.join() === mainLine(tree).join();
  return treeToRecord(
    promotePath(tree, moves),
    start,
    isMainLine ? details : { ...details, result: null },
  );
}

export function reviewThisGame(): void {
  openReview({ record: gameOnBoard() });
}
