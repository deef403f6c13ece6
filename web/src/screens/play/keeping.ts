// Where games are kept: this tab's in its session, every unfinished one in the database, and a
// finished one under Games. Only ending a game, or deleting it, takes it from the unfinished ones.

import * as v from 'valibot';
import { ratedResults } from '../../game/rating.ts';
import { UNFINISHED } from '../../game-store/model/kinds.ts';
import { keepGame } from '../../game-store/page/games.ts';
import { Collection } from '../../storage/collection.ts';
import { newId } from '../../storage/database.ts';
import { read, write } from '../../storage/stored.ts';
import {
  controllerOf,
  hasBegun,
  isUnfinished,
  ratingAtStake,
  recordOf,
  SAVED_GAME,
  type SavedGame,
} from './saved-game.ts';

export const unfinished = new Collection(UNFINISHED, SAVED_GAME);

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

/**
 * What a tab shows as it opens: its own game as that now stands, or else the game that was played
 * last in any tab, unless that has ended.
 */
export async function gameToResume(own?: SavedGame): Promise<SavedGame | undefined> {
  await adopted;
  const games = await unfinished.load();
  if (own) return later(own, games.get(own.id));
  const lastEnding = read('localStorage', 'last-ending', v.number()) ?? 0;
  return latestFirst(games).find(({ changed }) => changed > lastEnding);
}

/** Of two copies of a game, the one with the later move or with more of the turn's time used. */
function later(one: SavedGame, other = one): SavedGame {
  return (other.changed - one.changed || other.turnTime - one.turnTime) > 0 ? other : one;
}

/** Stores the next state of a game, and returns it as it was stored. */
export function keepNext(before: SavedGame, after: SavedGame): SavedGame {
  const stored = unfinished.all?.get(before.id);
  // A friend's links hold the game's id, so it never gets a new one: a later stored copy wins.
  const isShared = before.opponent === 'remote';
  if (isShared && stored && stored.changed > before.changed) return stored;
  const forks = !isShared && needsNewId(before, after, stored);
  const changed = Math.max(Date.now(), before.changed + 1);
  const next = { ...after, id: forks ? newId() : before.id, changed };
  // Sending the result must not file the game again, over details that the user has edited since.
  const isFiled = isShared && controllerOf(before).ending && hasSameNames(before, next);
  if (!isFiled) fileIfEnded(next);
  if (isUnfinished(next)) void unfinished.set(next.id, next);
  else if (isUnfinished(before) && !forks) void unfinished.set(next.id, undefined);
  return next;
}

function hasSameNames({ names }: SavedGame, { names: others }: SavedGame): boolean {
  return names.black === others.black && names.white === others.white;
}

function fileIfEnded(saved: SavedGame): void {
  const { ending } = controllerOf(saved);
  // The computer may end a game that was played on before the user has moved in it.
  if (!ending || !hasBegun(saved)) return;
  void keepGame(saved.id, recordOf(saved));
  write('localStorage', 'last-ending', saved.changed);
  const opponent = saved.unaided && ratingAtStake(saved);
  if (!opponent) return;
  const score = ending.winner === null ? 0.5 : ending.winner === saved.side ? 1 : 0;
  void ratedResults.set(saved.id, { time: saved.changed, opponent, score });
}

/** Stores the time that a turn has taken so far, unless the game has moved on or been deleted. */
export function keepTime(saved: SavedGame): void {
  void unfinished.update(saved.id, (stored) => stored && later(stored, saved));
}

/** Makes sure that a game is among the unfinished ones as it leaves the board, and returns it. */
export function setAside(saved: SavedGame): SavedGame {
  // Another tab has deleted it, or has ended it and filed it under this id.
  const isGone = unfinished.all && !unfinished.all.has(saved.id);
  const kept = isGone && saved.opponent !== 'remote' ? { ...saved, id: newId() } : saved;
  void unfinished.update(kept.id, (stored) => later(kept, stored));
  return kept;
}

/**
 * A game takes a new id at its first move, since a tab that is duplicated shares its blank game. It
 * also takes one if this tab has missed a move or the end, so as not to write over those.
 */
function needsNewId(before: SavedGame, after: SavedGame, stored?: SavedGame): boolean {
  if (!hasBegun(before)) return hasBegun(after);
  return stored ? stored.changed > before.changed : isUnfinished(before);
}
