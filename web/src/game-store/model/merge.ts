// Adds arriving games to the stored ones. Import, undo and restore all do it in this one way.
import { isSameGame, nameKey } from 'flipline/analysis';
import { type GameRecord, mergeTrees, treeOf, treeToRecord } from 'flipline/formats';
import {
  addGames,
  type Batch,
  filterGames,
  gamesOf,
  replaceGames,
  type StoredGame,
} from './batches.ts';
import { computerGameOf } from './computer-game.ts';
import { type PackedRecord, pack, unpack } from './packed-record.ts';
import { assignSources } from './sources.ts';

export interface Merged {
  batches: Batch[];
  /** The arriving games that were new, in the sources that they went to. */
  added: Batch[];
  /** For each arriving game that was there already, by its id, the stored one as it now is. */
  known: Map<string, StoredGame>;
  /** How many of those gained names, comments or variations. */
  completed: number;
}

/**
 * Adds the games that are new, and completes those that are not. A second time changes nothing.
 * `ownIsStated` is false for plain files, which do not say whose their games are.
 */
export function mergeGames(batches: Batch[], arriving: Batch[], ownIsStated = true): Merged {
  const known = matchGames(gamesOf(batches), gamesOf(arriving));
  const completed = new Map<string, StoredGame>();
  for (const game of gamesOf(arriving)) {
    const stored = known.get(game.id);
    const whole = stored && reconcile(stored, game);
    if (!whole || whole === stored) continue;
    completed.set(whole.id, whole);
    known.set(game.id, whole);
  }
  const placed = assignSources(batches, arriving, known, ownIsStated);
  const added = filterGames(placed, ({ id }) => !known.has(id));
  const merged = addGames(replaceGames(batches, completed), added);
  return { batches: merged, added, known, completed: completed.size };
}

/** The stored game that `mergeGames` would take this one for. */
export function findGame(batches: Batch[], game: StoredGame): StoredGame | undefined {
  return matchGames(gamesOf(batches), [game]).get(game.id);
}

/** Pairs games by id, and then by content. No stored game stands for two arriving ones. */
function matchGames(stored: StoredGame[], arriving: StoredGame[]): Map<string, StoredGame> {
  const arrivingIds = new Set(arriving.map(({ id }) => id));
  const arrivingMoves = new Set(arriving.map(({ record }) => record.moves));
  const matches = new Map<string, StoredGame>();
  const index = new GameIndex<StoredGame>();
  for (const game of stored) {
    if (arrivingIds.has(game.id)) matches.set(game.id, game);
    else if (arrivingMoves.has(game.record.moves)) index.add(game);
  }
  const taken = new Set<StoredGame>();
  for (const { id, record } of arriving) {
    const match = matches.has(id) ? undefined : index.find(record, (game) => !taken.has(game));
    if (!match) continue;
    matches.set(id, match);
    taken.add(match);
  }
  return matches;
}

/** Finds the same game among many, without comparing all that have its moves. */
export class GameIndex<Game extends PackedRecord> {
  readonly #byMoves = new Map<string, Game[]>();
  readonly #byPlayers = new Map<string, Game[]>();
  readonly #nameKeys = new Map<string, string>();

  add(game: Game): void {
    const { moves } = game.record;
    if (!this.#byMoves.get(moves)?.push(game)) this.#byMoves.set(moves, [game]);
    const key = moves + this.#playersOf(game.record);
    if (!this.#byPlayers.get(key)?.push(game)) this.#byPlayers.set(key, [game]);
  }

  find(record: GameRecord, isFree: (game: Game) => boolean): Game | undefined {
    const sameMoves = this.#byMoves.get(record.moves);
    if (!sameMoves) return undefined;
    const fits = (game: Game): boolean =>
      isFree(game) &&
      isSameGame(game.record, record) &&
      opponentOf(game.record) === opponentOf(record);
    const players = this.#playersOf(record);
    if (!players) return sameMoves.find(fits);
    const among = (key: string): Game | undefined => this.#byPlayers.get(key)?.find(fits);
    return among(record.moves + players) ?? among(record.moves);
  }

  /** Empty unless both are known, since a game that lacks a name may be anyone's. */
  #playersOf({ black, white }: GameRecord): string {
    return black && white ? `\n${this.#keyOf(black)}\n${this.#keyOf(white)}` : '';
  }

  #keyOf(name: string): string {
    const key = this.#nameKeys.get(name) ?? nameKey(name);
    this.#nameKeys.set(name, key);
    return key;
  }
}

/** Games against the computer have no names, so their side and level are compared. */
const opponentOf = (record: GameRecord): string => JSON.stringify(computerGameOf(record) ?? null);

/** If either copy was edited, the later edit's details win. Otherwise each fills the other's gaps. */
function reconcile(stored: StoredGame, arriving: StoredGame): StoredGame {
  // A game that was played here keeps its id when its ending is taken back and replaced.
  if (stored.record.moves !== arriving.record.moves) return stored;
  if (!stored.edited && !arriving.edited) return complete(stored, arriving);
  const { record, edited = 0 } = arriving;
  return withNotes(
    edited > (stored.edited ?? 0) ? { ...stored, record, edited } : stored,
    arriving,
  );
}

const DETAILS = ['black', 'white', 'date', 'event', 'result', 'xot'] as const;

/** Adds to a game what only its copy has. If that is nothing, it returns the same object. */
export function complete<Game extends PackedRecord>(game: Game, copy: PackedRecord): Game {
  let { record } = game;
  for (const name of DETAILS) {
    if (copy.record[name] && !record[name]) record = { ...record, [name]: copy.record[name] };
  }
  if (Object.keys(copy.record.tags ?? {}).some((name) => record.tags?.[name] === undefined)) {
    record = { ...record, tags: { ...copy.record.tags, ...record.tags } };
  }
  return withNotes(record === game.record ? game : { ...game, record }, copy);
}

function withNotes<Game extends PackedRecord>(game: Game, copy: PackedRecord): Game {
  if (!copy.notes || copy.notes === game.notes) return game;
  const tree = treeOf(unpack(game));
  const merged = mergeTrees(tree, treeOf(unpack(copy)));
  if (merged === tree) return game;
  return { ...game, ...pack(treeToRecord(merged, game.record.start, game.record)) };
}
