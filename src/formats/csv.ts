import { parse } from 'csv-parse/browser/esm';
import { type Field, fieldOf, holdsMoves, unescapeFormula } from './csv-columns.ts';
import { attempt, type Entry, FormatError } from './errors.ts';
import { checkGameSize } from './limits.ts';
import type { GameRecord, RecordedResult } from './record.ts';
import { Replay, STANDARD_START } from './replay.ts';
import { fromScore, parseResult } from './result.ts';
import { cleanText, lineCounter, type TextSource, toTags } from './text.ts';

const CHUNK_LENGTH = 2 ** 16;

interface Row {
  readonly line: number;
  /** Absent if the row has a quote that is never closed. */
  readonly cells?: string[];
}

interface Column {
  readonly heading: string;
  readonly field?: Field;
}

export async function* readCsv(source: TextSource, delimiter: string): AsyncGenerator<Entry> {
  let headings: string[] | undefined;
  let columns: Column[] | undefined;
  let game = 0;
  for await (const { line, cells } of rowsOf(source, delimiter)) {
    if (cells && !headings && !cells.some(holdsMoves)) headings = cells;
    // Files that were joined repeat their heading.
    if (cells && headings?.every((heading, index) => heading === cells[index])) continue;
    yield attempt({ file: source.file, line, game: ++game }, () => {
      if (!cells) throw new FormatError('syntax', 'a quote in this row is never closed');
      headings ??= cells.map((_, index) => `Column${index + 1}`);
      columns ??= findColumns(headings, cells);
      return readRow(columns, cells);
    });
  }
}

/** Feeds the parser a part at a time, so that only a few rows are held at once. */
async function* rowsOf({ text, offset }: TextSource, delimiter: string): AsyncGenerator<Row> {
  const firstLine = lineCounter(text)(offset);
  const rows: Row[] = [];
  /** The lines that rows have taken so far. The parser counts the empty ones apart. */
  let taken = 0;
  const nextLine = (): number => firstLine + taken + parser.info.empty_lines;
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    skip_empty_lines: true,
    on_record: (cells: string[], { lines, empty_lines }) => {
      if (cells.some((cell) => cell.trim())) rows.push({ line: nextLine(), cells });
      taken = lines - empty_lines;
      return null;
    },
  });
  const closed = new Promise((resolve) => {
    parser.on('end', resolve).on('error', () => resolve(rows.push({ line: nextLine() })));
    parser.resume();
  });
  for (let start = offset; start < text.length; ) {
    const end = text.indexOf('\n', start + CHUNK_LENGTH) + 1 || text.length;
    await Promise.race([
      closed,
      new Promise((resolve) => parser.write(text.slice(start, end), resolve)),
    ]);
    yield* rows.splice(0);
    start = end;
  }
  parser.end();
  await closed;
  yield* rows;
}

/** The column of moves is known by its heading or, failing that, by the first row. */
function findColumns(headings: readonly string[], firstRow: readonly string[]): Column[] {
  const fields = headings.map(fieldOf);
  if (!fields.includes('moves')) {
    const index = firstRow.findIndex(holdsMoves);
    if (index < 0) throw new FormatError('syntax', 'no cell of this row holds moves');
    fields[index] = 'moves';
  }
  return fields.map((field, index) => ({
    heading: headings[index] ?? '',
    field: fields.indexOf(field) === index || field === 'derived' ? field : undefined,
  }));
}

function readRow(columns: readonly Column[], cells: readonly string[]): GameRecord {
  checkGameSize(cells.reduce((length, cell) => length + cell.length, 0));
  if (cells.slice(columns.length).some((cell) => cell.trim())) {
    const counts = `${cells.length} cells under ${columns.length} headings`;
    throw new FormatError(
      'syntax',
      `the row has ${counts}: quote any cell that holds the delimiter`,
    );
  }
  const row: Partial<Record<Field, string | null>> = {};
  const others: [string, string][] = [];
  for (const [index, cell] of cells.slice(0, columns.length).entries()) {
    const { field, heading } = columns[index];
    if (field) row[field] = cleanText(unescapeFormula(cell));
    else others.push([heading, unescapeFormula(cell)]);
  }
  if (!row.moves && !row.start) throw new FormatError('syntax', 'the row has no moves');

  const replay = new Replay(row.start ?? STANDARD_START).playTranscript(row.moves ?? '');
  return replay.record({
    black: row.black ?? null,
    white: row.white ?? null,
    date: row.date ?? null,
    event: row.event ?? null,
    result: parseResult(row.result, replay.size) ?? readWinner(row),
    ...(/^(?:yes|true|1)$/i.test(row.xot ?? '') && { xot: true }),
    ...toTags(others),
  });
}

/** eOthello's 1, -1 or 0; or a colour; or one of the row's names. */
function readWinner(row: Partial<Record<Field, string | null>>): RecordedResult | null {
  const text = row.winner;
  if (!text) return null;
  const number = Number(text.normalize('NFKC').replace('−', '-').replace(',', '.'));
  if (number === 0) return { text, ...fromScore(0) };
  if (number === 1 || text === row.black) return { text, winner: 'black', score: null };
  if (number === -1 || text === row.white) return { text, winner: 'white', score: null };
  return Number.isNaN(number) ? parseResult(text, 8) : { text, winner: null, score: null };
}
