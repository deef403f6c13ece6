import { cleanText } from '../clean.ts';
import { attempt, type Entry, FormatError } from '../errors.ts';
import type { GameDetails, GameRecord } from '../record/record.ts';
import { Replay, STANDARD_START, usualStart } from '../record/replay.ts';
import { fromScore, ifPossible } from '../record/result.ts';

const HEADER_SIZE = 16;
/** Three indexes and two scores come before a game's moves. */
const MOVES_OFFSET = 8;
const PLAYER_SIZE = 20;
const TOURNAMENT_SIZE = 26;
const UNKNOWN_NAME = '???';

export interface WthorHeader {
  readonly games: number;
  readonly names: number;
  readonly year: number;
  readonly size: number;
  readonly isSolitaire: boolean;
}

export interface NameTables {
  players?: (string | null)[];
  tournaments?: (string | null)[];
}

/** The header of a WTHOR file of any kind, or `undefined` if this is none. */
export function readWthorHeader(bytes: Uint8Array): WthorHeader | undefined {
  if (bytes.length < HEADER_SIZE) return undefined;
  const view = viewOf(bytes);
  const [century, , month, day] = bytes;
  const header = {
    games: view.getUint32(4, true),
    names: view.getUint16(8, true),
    year: view.getUint16(10, true),
    size: bytes[12] || 8,
    isSolitaire: bytes[13] === 1,
  };
  // There is no magic number, so a file is known by its date, which no text starts with, or by a
  // length that fits its header.
  const isDated = century >= 19 && century <= 21 && month <= 12 && day <= 31;
  const fits = header.games > 0 && bytes.length === HEADER_SIZE + 68 * header.games;
  const hasNames = header.games === 0 && header.names > 0 && nameSize(bytes, header) !== undefined;
  return isDated || fits || hasNames ? header : undefined;
}

/** A table of players or of tournaments, told apart by the size of a name. */
export function readNameTable(bytes: Uint8Array): NameTables {
  const header = readWthorHeader(bytes);
  const size = header && header.games === 0 && header.names > 0 && nameSize(bytes, header);
  if (!size) return {};
  const latin1 = new TextDecoder('latin1');
  const names = Array.from({ length: header.names }, (_, index) => {
    const start = HEADER_SIZE + index * size;
    const [name] = latin1.decode(bytes.subarray(start, start + size)).split('\0', 1);
    return name === UNKNOWN_NAME ? null : cleanText(name);
  });
  return size === PLAYER_SIZE ? { players: names } : { tournaments: names };
}

/** A name table holds no games, but it is checked. */
export function checkNameTable(
  file: string | undefined,
  bytes: Uint8Array,
  header: WthorHeader,
): FormatError[] {
  if (nameSize(bytes, header) !== undefined) return [];
  const reason = `the name table is cut off or damaged: its header promises ${header.names} names`;
  return [new FormatError('syntax', reason, { file, byte: bytes.length })];
}

export function* readWthor(
  file: string | undefined,
  bytes: Uint8Array,
  header: WthorHeader,
  tables: NameTables,
  isWanted: (details: Omit<GameDetails, 'result'>) => boolean,
): Generator<Entry> {
  if (header.isSolitaire) {
    yield new FormatError('variant', 'this WTHOR file holds solitaire puzzles, not games', {
      file,
    });
    return;
  }
  if (header.size !== 8 && header.size !== 10) {
    const reason = `a WTHOR board is 8 or 10 squares wide, not ${header.size}`;
    yield new FormatError('syntax', reason, { file, byte: 12 });
    return;
  }
  const start = header.size === 8 ? STANDARD_START : usualStart('10');
  const date = header.year > 0 ? String(header.year) : null;
  const recordSize = MOVES_OFFSET + header.size ** 2 - 4;
  const whole = Math.min(header.games, Math.floor((bytes.length - HEADER_SIZE) / recordSize));
  let byte = HEADER_SIZE;
  for (let game = 1; game <= whole; game++, byte += recordSize) {
    const record = bytes.subarray(byte, byte + recordSize);
    const details = readDetails(record, date, tables);
    if (isWanted(details))
      yield attempt({ file, byte, game }, () => readGame(record, start, details));
  }
  if (whole < header.games) {
    const reason = `the file is cut off: its header promises ${header.games} games`;
    yield new FormatError('syntax', reason, { file, byte, game: whole + 1 });
  } else if (byte < bytes.length) {
    const reason = `the file goes on after the ${header.games} games that its header promises`;
    yield new FormatError('syntax', reason, { file, byte });
  }
}

function readDetails(
  bytes: Uint8Array,
  date: string | null,
  tables: NameTables,
): Omit<GameDetails, 'result'> {
  const index = (at: number): number => bytes[at] | (bytes[at + 1] << 8);
  return {
    black: tables.players?.[index(2)] ?? null,
    white: tables.players?.[index(4)] ?? null,
    date,
    event: tables.tournaments?.[index(0)] ?? null,
  };
}

function readGame(
  bytes: Uint8Array,
  start: string,
  details: Omit<GameDetails, 'result'>,
): GameRecord {
  const replay = new Replay(start);
  const { size } = replay;
  // A move is row and column, both from 1, as two digits in base 10; on 10×10, in base 12.
  const base = size + 2;
  const end = bytes.findLastIndex((code) => code !== 0);
  for (let at = MOVES_OFFSET; at <= end; at++) {
    const x = (bytes[at] % base) - 1;
    const y = Math.floor(bytes[at] / base) - 1;
    if (x < 0 || x >= size || y < 0 || y >= size) {
      throw replay.fault('syntax', `the byte ${bytes[at]} is not a square`);
    }
    replay.playAt(x, y);
  }
  const blackDiscs = bytes[6];
  const result = { text: String(blackDiscs), ...fromScore(2 * blackDiscs - size ** 2) };
  return replay.record({ ...details, result: ifPossible(result, size) });
}

function nameSize(bytes: Uint8Array, { names }: WthorHeader): number | undefined {
  return [PLAYER_SIZE, TOURNAMENT_SIZE].find((size) => bytes.length === HEADER_SIZE + size * names);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
