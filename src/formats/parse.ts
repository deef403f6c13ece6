import * as v from 'valibot';
import { checkArgument, FUNCTION } from '../arguments.ts';
import { BLACK, type Color, quote, WHITE } from '../rules/index.ts';
import { INPUT } from './arguments.ts';
import {
  checkNameTable,
  type NameTables,
  readNameTable,
  readWthor,
  readWthorHeader,
} from './codecs/wthor.ts';
import {
  type Entries,
  type Entry,
  FormatError,
  type Warn,
  type Warning,
  withPlace,
} from './errors.ts';
import { toText } from './input/encoding.ts';
import { type GameInput, type OpenedInput, openInputs } from './input/inputs.ts';
import { readText, refuse } from './input/read-text.ts';
import { MAX_ERRORS_BEFORE_A_GAME, tooManyErrors } from './limits.ts';
import type { GameRecord } from './record/record.ts';
import { lastPosition } from './record/replay.ts';

/** What `parseGames` accepts. */
export interface ParseOptions {
  /** Is called for what was read but may not be as its author meant, such as a line taken for a title. */
  onWarning?: (message: string, warning: Warning) => void;
  /** Is called for each WTHOR name table among the inputs, which can be given again with later years. */
  onNameTable?: (kind: 'players' | 'tournaments', bytes: Uint8Array) => void;
  /** Is asked once about each game, and leaves out those it refuses. In WTHOR they cost no replay. */
  filter?: (game: Pick<GameRecord, 'black' | 'white' | 'date' | 'event'>) => boolean;
}

/**
 * Reads games and positions in any known format, which is told by content. Yields each game's
 * record or, in its place, a `FormatError`, and goes on. WTHOR files take their names from the
 * tables among the same inputs.
 */
export async function* parseGames(
  input: GameInput | readonly GameInput[],
  options: ParseOptions = {},
): AsyncGenerator<Entry> {
  checkArgument('input', input, v.union([INPUT, v.array(INPUT)]));
  checkArgument(
    'options',
    options,
    v.object({
      onWarning: v.nullish(FUNCTION),
      onNameTable: v.nullish(FUNCTION),
      filter: v.nullish(FUNCTION),
    }),
  );
  yield* readEntries(input, options);
}

/**
 * The position at the end of the one game, or on the one board, of an input in any format. `turn`
 * is the side to move if a board names none. Rejects with a `FormatError`.
 */
export async function readPosition(
  input: GameInput,
  options: { turn?: Color } = {},
): Promise<string> {
  checkArgument('input', input, INPUT);
  checkArgument('options', options, v.object({ turn: v.optional(v.picklist([BLACK, WHITE])) }));
  return lastPosition(await onlyRecord(readEntries(input, {}, options.turn)));
}

/** The one record among some entries. An error among them is thrown, and a second record is one. */
export async function onlyRecord(entries: Entries): Promise<GameRecord> {
  const records: GameRecord[] = [];
  for await (const entry of entries) {
    if (entry instanceof FormatError) throw entry;
    if (records.push(entry) > 1) {
      throw new FormatError(
        'syntax',
        'one game or position is wanted here, but this is a second',
        entry.place,
      );
    }
  }
  return records[0];
}

async function* readEntries(
  input: GameInput | readonly GameInput[],
  { onWarning, onNameTable, filter }: ParseOptions,
  defaultSide?: Color,
): AsyncGenerator<Entry> {
  const inputs: readonly GameInput[] = Array.isArray(input) ? input : [input];
  const warn: Warn = (code, place, message) =>
    onWarning?.(withPlace(place, message), { code, place });
  let tables: NameTables | undefined;
  let silent = true;
  let lastFile: string | undefined;

  const isWanted: Required<ParseOptions>['filter'] = (game) => {
    silent = false;
    return filter ? filter(game) : true;
  };

  async function* wantedOf(entries: Entries, file?: string): AsyncGenerator<Entry> {
    let [errors, games] = [0, 0];
    for await (const entry of entries) {
      if (!(entry instanceof FormatError)) games++;
      else if (games === 0 && ++errors > MAX_ERRORS_BEFORE_A_GAME) {
        yield tooManyErrors({ file });
        return;
      }
      if (entry instanceof FormatError || isWanted(entry)) yield entry;
    }
  }

  async function read(opened: OpenedInput): Promise<Entries> {
    const { file, data } = opened;
    if (data instanceof FormatError)
      return refuse(opened, data, warn, data.code === 'unknown-format');
    const header = typeof data === 'string' ? undefined : readWthorHeader(data);
    if (typeof data === 'string' || !header) {
      return wantedOf(await readText(opened, await toText(data), { warn, defaultSide }), file);
    }
    if (header.games === 0 && header.names > 0) {
      const faults = checkNameTable(file, data, header);
      if (faults.length === 0)
        onNameTable?.(readNameTable(data).players ? 'players' : 'tournaments', data);
      return faults;
    }
    if (!tables) {
      tables = await findNameTables(inputs);
      if (!tables.players)
        warn('no-names', { file }, 'for the names, give the .JOU and .TRN files with it');
    }
    return readWthor(file, data, header, tables, isWanted);
  }

  for await (const opened of openInputs(inputs)) {
    lastFile = opened.file;
    let doubted = false;
    for await (const entry of await read(opened)) {
      silent = false;
      if (!doubted && !(entry instanceof FormatError) && entry.result?.winner === null) {
        doubted = true;
        warn(
          'unclear-result',
          entry.place ?? {},
          `the result ${quote(entry.result.text)} names no winner or draw`,
        );
      }
      yield entry;
    }
  }
  if (silent) yield new FormatError('unknown-format', 'no games were found', { file: lastFile });
}

/** The tables may come after the games, so they are looked for in a pass of their own. */
async function findNameTables(inputs: readonly GameInput[]): Promise<NameTables> {
  const tables: NameTables = {};
  for await (const { data } of openInputs(inputs)) {
    if (data instanceof Uint8Array) Object.assign(tables, readNameTable(data));
  }
  return tables;
}
