import { parse } from '#csv-parse';
import { attempt, type Entry, FormatError } from '../errors.ts';
import { gameTooLarge, MAX_GAME_SIZE, tooWide } from '../limits.ts';
import type { GameRecord } from '../record/record.ts';
import { Replay, STANDARD_START } from '../record/replay.ts';
import { cleanText, endOfLine, lineCounter, type TextSource, toTags } from '../text.ts';
import { holdsMoves, isTooWide } from './csv-columns.ts';
import { unescapeFormula } from './csv-writer.ts';
import { type Field, type Fields, fieldOf, withFields } from './fields.ts';

const CHUNK_LENGTH = 2 ** 16;
/** The parser counts a row in bytes, of which a character has up to three. */
const MAX_ROW_BYTES = 3 * MAX_GAME_SIZE;
/** What the parser gets in place of a line that is past a limit. Unicode keeps these out of text. */
const LONG_LINE = '\uFFFE';
const WIDE_LINE = '\uFFFF';

interface Row {
  readonly line: number;
  readonly cells: string[] | FormatError;
}

interface Column {
  readonly heading: string;
  field?: Field;
}

export async function* readCsv(source: TextSource, delimiter: string): AsyncGenerator<Entry> {
  let columns: Column[] | undefined;
  let hasHeadings = false;
  let hasMoves = false;
  let game = 0;
  for await (const { line, cells } of rowsOf(source, delimiter)) {
    if (Array.isArray(cells)) {
      if (!columns) {
        hasHeadings = !cells.some(holdsMoves);
        columns = columnsOf(hasHeadings ? cells : cells.map((_, index) => `Column${index + 1}`));
        hasMoves = columns.some(({ field }) => field === 'moves');
      }
      // Files that were joined repeat their heading.
      if (hasHeadings && columns.every(({ heading }, index) => heading === cells[index])) continue;
      hasMoves ||= markMoves(columns, cells);
    }
    yield attempt({ file: source.file, line, game: ++game }, () => {
      if (!Array.isArray(cells)) throw cells;
      if (!hasMoves) throw new FormatError('syntax', 'no cell of this row holds moves');
      return readRow(columns ?? [], cells);
    });
    // Without the headings, no other row can be read as it is meant.
    if (!columns) return;
  }
}

/** Feeds the parser a part at a time, so that only a few rows are held at once. */
async function* rowsOf({ text, offset }: TextSource, delimiter: string): AsyncGenerator<Row> {
  const firstLine = lineCounter(text)(offset);
  const rows: Row[] = [];
  /** The lines that rows have taken so far. The parser counts the empty ones apart. */
  let taken = 0;
  let hasFailed = false;
  const nextLine = (): number => firstLine + taken + parser.info.empty_lines;
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    skip_empty_lines: true,
    max_record_size: MAX_ROW_BYTES,
    on_record: (cells: string[], { lines, empty_lines }) => {
      if (cells.some((cell) => cell.trim())) rows.push({ line: nextLine(), cells: checked(cells) });
      taken = lines - empty_lines;
      return null;
    },
  });
  const closed = new Promise<void>((resolve) => {
    parser.on('end', resolve).on('error', ({ code }: Error & { code?: string }) => {
      const unclosed = new FormatError('syntax', 'a quote in this row is never closed');
      rows.push({
        line: nextLine(),
        cells: code === 'CSV_MAX_RECORD_SIZE' ? gameTooLarge() : unclosed,
      });
      hasFailed = true;
      resolve();
    });
    parser.resume();
  });
  for (const chunk of chunksOf(text, offset, delimiter)) {
    if (hasFailed) break;
    await Promise.race([closed, new Promise((resolve) => parser.write(chunk, resolve))]);
    yield* rows.splice(0);
  }
  parser.end();
  await closed;
  yield* rows;
}

/** Whole lines, with a stand-in for each that is past a limit. */
function* chunksOf(text: string, offset: number, delimiter: string): Generator<string> {
  let start = offset;
  for (let at = offset; at < text.length; ) {
    const end = endOfLine(text, at) + 1;
    const isLong = end - at > MAX_GAME_SIZE;
    if (isLong || isTooWide(text.slice(at, end), [delimiter])) {
      yield `${text.slice(start, at)}${isLong ? LONG_LINE : WIDE_LINE}\n`;
      start = end;
    } else if (end - start >= CHUNK_LENGTH || end >= text.length) {
      yield text.slice(start, end);
      start = end;
    }
    at = end;
  }
}

function checked(cells: string[]): Row['cells'] {
  if (cells.some((cell) => cell.includes(WIDE_LINE))) return tooWide();
  const length = cells.reduce((sum, cell) => sum + cell.length, 0);
  const isLong = length > MAX_GAME_SIZE || cells.some((cell) => cell.includes(LONG_LINE));
  return isLong ? gameTooLarge() : cells;
}

/** Of two headings that name one field, the first has it. */
function columnsOf(headings: readonly string[]): Column[] {
  const taken = new Set<Field | undefined>();
  return headings.map((heading) => {
    const field = fieldOf(heading);
    return { heading, field: taken.size < taken.add(field).size ? field : undefined };
  });
}

/** Where no heading names the moves, the first cell that holds some does. */
function markMoves(columns: Column[], cells: readonly string[]): boolean {
  const index = cells.findIndex(holdsMoves);
  if (index < 0 || index >= columns.length) return false;
  columns[index].field = 'moves';
  return true;
}

function readRow(columns: readonly Column[], cells: readonly string[]): GameRecord {
  if (cells.slice(columns.length).some((cell) => cell.trim())) {
    const counts = `${cells.length} cells under ${columns.length} headings`;
    throw new FormatError(
      'syntax',
      `the row has ${counts}: quote any cell that holds the delimiter`,
    );
  }
  const row: Fields = {};
  const others: [string, string][] = [];
  for (const [index, cell] of cells.slice(0, columns.length).entries()) {
    const { field, heading } = columns[index];
    if (field) row[field] = cleanText(unescapeFormula(cell));
    else others.push([heading, unescapeFormula(cell)]);
  }
  if (!row.moves && !row.start) throw new FormatError('syntax', 'the row has no moves');

  const replay = new Replay(row.start ?? STANDARD_START).playTranscript(row.moves ?? '');
  return withFields(replay.record(toTags(others)), {
    ...row,
    date: row.date && fromSerialDate(row.date),
  });
}

/** A spreadsheet saves a date that lost its format as the number of days since this one. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY = 24 * 60 * 60 * 1000;

/** Five digits are no year and no date in any other spelling: they run from 1927 to 2173. */
export function fromSerialDate(cell: string): string {
  const days = /^([1-9]\d{4})(?:[.,]\d+)?$/.exec(cell)?.[1];
  return days ? new Date(DAY_ZERO + Number(days) * DAY).toISOString().slice(0, 10) : cell;
}
