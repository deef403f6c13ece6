// The line on the board as a game: one to keep under Games, or to review.
import { type GameRecord, mainLine, promotePath, treeToRecord } from 'flipline/formats';
import * as v from 'valibot';
import { openReview } from '../../game/entrances/review.ts';
import { DETAILS } from '../../game-store/model/record-schema.ts';
import {
  addGame,
  deleteGames,
  type LoadedGame,
  loadCopyOf,
  loadGame,
} from '../../game-store/page/games.ts';
import { t } from '../../i18n/analyse.ts';
import { notify, warn } from '../../state/notices.ts';
import { edit, notebook } from './notebook.ts';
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

/** The game on the board as it is under Games, where saving, a paste or an import has put it. */
export async function savedGame(): Promise<LoadedGame | undefined> {
  const [{ gameId }, record] = [notebook.value, gameOnBoard()];
  const saved = await (gameId ? loadGame(gameId) : loadCopyOf(record));
  return saved?.record.moves === record.moves ? saved : undefined;
}

export async function reviewThisGame(): Promise<void> {
  const record = gameOnBoard();
  openReview((await savedGame()) ?? { record });
}

/** Puts a saved game's names on the board. An earlier version of it is the user's to delete. */
export async function noteSaved(game: LoadedGame): Promise<void> {
  const { gameId: earlier } = notebook.value;
  const { tree } = gameOnBoard();
  // The form edits only the details of a game that is stored already.
  if (tree) await addGame({ ...game.record, tree });
  void edit({ gameId: game.id, details: v.parse(DETAILS, game.record) });
  notify({
    text: t().analyse.gameSaved,
    action: { label: t().game.review, run: () => openReview(game) },
  });
  if (!earlier || earlier === game.id || !(await loadGame(earlier))) return;
  const run = (): void => void deleteGames({ ids: [earlier] }, () => t().analyse.earlierDeleted);
  warn('earlier game', () => ({
    text: t().analyse.earlierKept,
    action: { label: t().analyse.deleteEarlier, run },
  }));
}
