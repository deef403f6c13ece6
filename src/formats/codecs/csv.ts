import { parse } from '#csv-parse';
import { cleanText } from '../clean.ts';
import { attempt, type Entry, FormatError, toFormatError } from '../errors.ts';
import { gameTooLarge, MAX_GAME_SIZE, tooWide } from '../limits.ts';
import { endOfLine, lineCounter, type TextSource, warnAt } from '../text.ts';
import { hasOpenQuote, holdsMoves, isCommentRow, isTooWide } from './csv-columns.ts';
import { unescapeFormula } from './csv-writer.ts';
import { columnOf } from './fields.ts';
import { type Cell, idOf, readRow } from './row.ts';

const CHUNK_LENGTH = 2 ** 16;
/** The parser counts a row in bytes, of which a character has up to three. */
const MAX_ROW_BYTES = 3 * MAX_GAME_SIZE;
/** What the parser gets in place of a line that is past a limit. Unicode keeps these out of text. */
const LONG_LINE = '\uFFFE';
const WIDE_LINE = '\uFFFF';

/** The start of a heading that is written as a comment: `# Columns: `. */
const COMMENT_SIGN = /^(?:#+|%|\/\/) +(?:columns?: *)?(?=\S)/i;

/** Beside a position, these hold what should be played, and not what was. */
const ADVICE = /^(?:pv|best|solution|answer)/i;

interface Row {
  readonly line: number;
  readonly cells: string[] | FormatError;
}

type Heading = Omit<Cell, 'value'>;

export async function* readCsv(source: TextSource, delimiter: string): AsyncGenerator<Entry> {
  const { file } = source;
  let headings: Heading[] | undefined;
  let headingRow: readonly string[] | undefined;
  let hasMoves = false;
  let game = 0;
  for await (const { line, cells } of rowsOf(source, delimiter)) {
    if (cells instanceof FormatError) {
      yield toFormatError(cells, { file, line, game: ++game });
      // Without the headings, no other row can be read as it is meant.
      if (headings) continue;
      return;
    }
    if (!headings) {
      if (!cells.some(holdsMoves)) headingRow = cells;
      const names = headingRow ?? cells.map((_, index) => `Column${index + 1}`);
      hasMoves = names.some((name) => columnOf(name) === 'moves');
      headings = names
        .map((name) => name.replace(COMMENT_SIGN, ''))
        .map((name) => ({ name, column: columnOf(name) }));
    }
    // Files that were joined repeat their heading.
    if (headingRow?.every((name, index) => name === cells[index])) continue;
    if (!hasMoves) hasMoves = markMoves(headings, cells);

    const width = headings.length;
    const row = headings
      .slice(0, cells.length)
      .map((heading, index) => ({ ...heading, value: cleanText(unescapeFormula(cells[index])) }))
      .filter(({ value }) => value !== null);
    const place = { file, line, game: ++game, ...idOf(row) };
    yield attempt(place, () => {
      if (!cells.slice(width).some((cell) => cell.trim()))
        return readRow(row, warnAt(source, place));
      const counts = `${cells.length} cells under ${width} headings`;
      const advice = 'quote any cell that holds the delimiter';
      throw new FormatError('syntax', `the row has ${counts}: ${advice}`);
    });
  }
}

/** Where no heading names the moves, the first cell that holds some marks its column as theirs. */
function markMoves(headings: Heading[], cells: readonly string[]): boolean {
  const known = headings.slice(0, cells.length);
  const index = known.findIndex(({ name }, at) => holdsMoves(cells[at]) && !ADVICE.test(name));
  if (index >= 0) headings[index] = { ...headings[index], column: 'moves' };
  return index >= 0;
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

/** Whole lines, with each comment made blank and a stand-in for each line that is past a limit. */
function* chunksOf(text: string, offset: number, delimiter: string): Generator<string> {
  let chunk = '';
  let inQuotes = false;
  for (let at = offset, end = 0; at < text.length; at = end + 1) {
    end = endOfLine(text, at);
    let line = text.slice(at, end);
    if (line.length >= MAX_GAME_SIZE) line = LONG_LINE;
    else if (isTooWide(line, [delimiter])) line = WIDE_LINE;
    else if (at > offset && !inQuotes && isCommentRow(line.trim(), delimiter)) line = '';
    if (hasOpenQuote(line)) inQuotes = !inQuotes;
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

function checked(cells: string[]): Row['cells'] {
  if (cells.some((cell) => cell.includes(WIDE_LINE))) return tooWide();
  const length = cells.reduce((sum, cell) => sum + cell.length, 0);
  const isLong = length > MAX_GAME_SIZE || cells.some((cell) => cell.includes(LONG_LINE));
  return isLong ? gameTooLarge() : cells;
}
