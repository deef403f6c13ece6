import {
  Game,
  parseSquare,
  type Side,
  SYMMETRIES,
  splitTranscript,
  transformMove,
  transformPosition,
} from 'flipline';
import { findOpening, foldName, type GameFilter, gameTest, listOpenings } from 'flipline/analysis';
import { type GameRecord, toGame } from 'flipline/formats';
import { type Batch, filterGames, gamesOf } from '../model/batches.ts';
import { remembering } from '../model/remembering.ts';
import { makeSideFinder } from '../model/users-games.ts';

/** Which games are meant. Each field that is given narrows it. */
export interface Selection extends GameFilter {
  /**
   * Words that must each be in a name, the event or the date, and the moves or the name of an
   * opening that begin the game.
   */
  text?: string;
  source?: string;
  /** The user's own games, or the masters'. */
  own?: boolean;
  /** The user's names. With `own: true`, games under them count too, wherever they came from. */
  names?: string[];
  /** The user's colour. */
  side?: Side;
  /** The `line` of the last named opening that the game went through, as insights group them. */
  opening?: string;
  ids?: string[];
}

const MOVES = /^(?:[a-z]\d\d?)+$/;
/** The `1.` of `1. f5`. */
const MOVE_NUMBER = /(?<!\S)\d\d?\.(?=\s*[a-z]\d)/g;

export function select(batches: Batch[], selection: Selection): Batch[] {
  const { text, source, own, names = [], side, opening, ids, ...filter } = selection;
  const sideIn = makeSideFinder(names);
  const wanted = new Set(ids);
  const records = (): GameRecord[] => gamesOf(batches).map(({ record }) => record);
  // The quick tests go first.
  const tests = [
    side && ((record: GameRecord) => sideIn(record) === side),
    Object.values(filter).some(Boolean) && gameTest(filter, records()),
    text && matcher(text),
    opening && ((record: GameRecord) => findOpening(toGame(record))?.line === opening),
  ].filter((test) => typeof test === 'function');

  const chosen = batches.filter(
    (batch) => batch.source === (source ?? batch.source) && !(own === false && batch.own),
  );
  if (!own && !ids && tests.length === 0) return chosen;
  return filterGames(
    chosen,
    ({ id, record }, batch) =>
      (!ids || wanted.has(id)) &&
      (!own || batch.own || sideIn(record) !== undefined) &&
      tests.every((test) => test(record)),
  );
}

export function wordsOf(text: string): string[] {
  return (
    foldName(text)
      .replace(MOVE_NUMBER, '')
      .match(/[^\s,、]+/g) ?? []
  );
}

/** The name of an opening stands for its moves, unless a player or an event is called so too. */
function matcher(text: string): (record: GameRecord) => boolean {
  const words = wordsOf(text);
  const readings = [words, ...withOpeningsAsMoves(words)].map(wordsMatcher);
  return (record) => readings.some((matches) => matches(record));
}

function withOpeningsAsMoves(words: string[]): string[][] {
  const phrase = ` ${words.join(' ')} `;
  return listOpenings().flatMap(({ name, line }) =>
    [name.en, name.ja, name.ja.replace(/定石$/, '')]
      .map((one) => ` ${wordsOf(one).join(' ')} `)
      .filter((one) => phrase.includes(one))
      .map((one) => wordsOf(phrase.replace(one, ` ${line} `))),
  );
}

function wordsMatcher(words: string[]): (record: GameRecord) => boolean {
  const [moves, others] = [true, false].map((wanted) =>
    words.filter((word) => MOVES.test(word) === wanted),
  );
  const hasOthers = holdsWords(others);
  // A name such as "r2d2" looks like moves.
  const hasMovesAsWords = holdsWords(moves);
  const begins = beginsWith(moves.join(''));
  return (record) => hasOthers(record) && (hasMovesAsWords(record) || begins(record));
}

function holdsWords(words: string[]): (record: GameRecord) => boolean {
  const tests = words.map((word) => remembering((field) => foldName(field).includes(word)));
  return ({ black, white, event, date }) =>
    tests.every((holds) => holds(black) || holds(white) || holds(event) || holds(date));
}

function beginsWith(line: string): (record: GameRecord) => boolean {
  const bySize = new Map<number, string[]>();
  return ({ moves, size }) => {
    const mirrors = bySize.get(size) ?? mirrorLines(line, size);
    bySize.set(size, mirrors);
    // On a large board, a1 must not find a10.
    return mirrors.some((one) => moves.startsWith(one) && !/\d/.test(moves.charAt(one.length)));
  };
}

/** A line in the four symmetries that leave the usual start as it is. */
function mirrorLines(line: string, size: number): string[] {
  const moves = splitTranscript(line);
  if (moves.some((move) => parseSquare(move, size) === undefined)) return [];
  const { start } = new Game(size);
  return SYMMETRIES.filter((symmetry) => transformPosition(start, symmetry) === start).map(
    (symmetry) => moves.map((move) => transformMove(move, symmetry, size)).join(''),
  );
}
