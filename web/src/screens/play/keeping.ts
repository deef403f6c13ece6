// Where games are kept: this tab's in its session, every unfinished one in the database, and a
// finished one under Games. Only ending a game, or deleting it, takes it from the unfinished ones.
import * as v from 'valibot';
import { keepGame } from '../../game-store/page/games.ts';
import { Collection } from '../../storage/collection.ts';
import { newId } from '../../storage/database.ts';
import { read, write } from '../../storage/stored.ts';
import {
  controllerOf,
  hasBegun,
  isUnfinished,
  recordOf,
  SAVED_GAME,
  type SavedGame,
} from './saved-game.ts';

export const unfinished = new Collection('unfinished', SAVED_GAME);

// Version 1 kept each unfinished game under its moves.
const adopted = unfinished.adopt('unfinished.', SAVED_GAME, (old) => [[old.id, old]]);

export function loadTabsGame(): SavedGame | undefined {
  return read('sessionStorage', 'game', SAVED_GAME);
}

export function saveTabsGame(saved: SavedGame): void {
  write('sessionStorage', 'game', saved);
}

export function latestFirst(games: ReadonlyMap<string, SavedGame> = new Map()): SavedGame[] {
  return [...games.values()].sort((a, b) => b.changed - a.changed);
}

/** The game that was played last in any tab, unless it has ended. */
export async function lastPlayed(): Promise<SavedGame | undefined> {
  await adopted;
  const lastEnding = read('localStorage', 'last-ending', v.number()) ?? 0;
  return latestFirst(await unfinished.load()).find(({ changed }) => changed > lastEnding);
}

/** Stores the next state of a game, and returns it as it was stored. */
export function keepNext(before: SavedGame, after: SavedGame): SavedGame {
  const forks = needsNewId(before, after);
  const next = { ...after, id: forks ? newId() : before.id, changed: Date.now() };
  // The computer may end a game that was played on before the user has moved in it.
  if (controllerOf(next).ending && hasBegun(next)) {
    void keepGame(next.id, recordOf(next));
    write('localStorage', 'last-ending', next.changed);
  }
  if (isUnfinished(next)) void unfinished.set(next.id, next);
  else if (isUnfinished(before) && !forks) void unfinished.set(next.id, undefined);
  return next;
}

/**
 * Two tabs can show one game, and neither may write over the other's moves. So a game takes a new id
 * at its first move, and whenever another tab has moved on from it, or may have.
 */
function needsNewId(before: SavedGame, after: SavedGame): boolean {
  if (!hasBegun(before)) return hasBegun(after);
  const stored = unfinished.all?.get(before.id);
  return stored ? stored.changed !== before.changed : isUnfinished(before);
}
