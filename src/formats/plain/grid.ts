import { columnName, isBoardSize, isEmptyMark, quote } from '../../rules/index.ts';
import { broken, type Claim, closest, mine, NOT_MINE } from '../claim.ts';
import { FormatError } from '../errors.ts';
import type { Lines } from './block.ts';
import { cellsAtStart, fieldsOf, type Row, readRow, tidyRow, withoutLabel } from './grid-row.ts';
import { isScoreSheet } from './score-sheet.ts';

// A square of cells with any labels and frame around it: what boards and score sheets share.

/** Fewer good rows than this are not taken for a broken grid. */
const SURE_ROWS = 3;
const FRAME = /^[-+=_:|\s\u2500-\u257F]*$/;
/** A frame that no row of empty squares looks like. */
const SURE_FRAME = /-\+|\+-|[=:─━═]|(?:--\s*\|.*){2}|^[\s|]*$/;

export interface Grid {
  /** How many lines it takes. */
  readonly length: number;
  /** From a1 along the rows, however the labels run. */
  readonly cells: readonly string[];
  /** The words beside each row. */
  readonly beside: readonly string[];
}

/** How the rows or the columns are named. */
interface Labels {
  readonly areLetters: boolean;
  readonly areReversed: boolean;
  at(index: number, size: number): string;
}

const LABELS: readonly Labels[] = [
  { areLetters: false, areReversed: false, at: (index) => `${index + 1}` },
  { areLetters: true, areReversed: false, at: columnName },
  { areLetters: false, areReversed: true, at: (index, size) => `${size - index}` },
  { areLetters: true, areReversed: true, at: (index, size) => columnName(size - 1 - index) },
  { areLetters: false, areReversed: false, at: (index) => `${index}` },
];

interface Heading {
  readonly labels: Labels;
  readonly size: number;
  /** Absent where tabs or commas part the columns. */
  readonly columns?: number[];
}

export function claimGrid(lines: Lines): Claim<Grid> {
  const heading = readHeading(tidyRow(lines.first.raw));
  let top = heading ? 1 : 0;
  const lineAt = (index: number): string => tidyRow(lines.peek(index)?.raw ?? '');
  if (heading && SURE_FRAME.test(lineAt(top)) && FRAME.test(lineAt(top))) top++;

  function* attempts(): Generator<Claim<Grid>> {
    // Under a heading, a row of dashes is a frame if a labelled row follows it.
    const first = lineAt(heading && FRAME.test(lineAt(top)) ? top + 1 : top);
    const label = /^[\s|]*(?:0(?=\d))?(\d\d?|[a-z])/i.exec(first)?.[1].toLowerCase();
    const rest = label && withoutLabel(first, label);
    for (const size of rest === undefined ? [] : heading ? [heading.size] : sizesOf(rest, true)) {
      const labels = LABELS.find(({ at }) => at(0, size) === label);
      if (labels) yield readGrid(lines, top, size, heading, labels);
    }
    for (const size of heading ? [heading.size] : sizesOf(lineAt(top), false)) {
      yield readGrid(lines, top, size, heading, undefined);
    }
  }
  return closest(attempts());
}

function readHeading(line: string): Heading | undefined {
  const found = [...line.matchAll(/[\s,;|.]*(\d\d?(?=\D|$)|[a-z\d])/giy)];
  const names = found.map(([, name]) => name.toLowerCase());
  for (const labels of LABELS) {
    if (labels.areReversed && !labels.areLetters) continue;
    const most = labels.areReversed ? names.indexOf('a') + 1 : names.length;
    const wrong = names.slice(0, most).findIndex((name, index) => name !== labels.at(index, most));
    const size = wrong < 0 ? most : wrong;
    if (!isBoardSize(size)) continue;
    const ends = found.slice(0, size).map(({ 0: all, index }) => index + all.length - 1);
    if (!/^[\s,;|]*$|^\s\s/.test(line.slice(ends[size - 1] + 1))) continue;
    return { labels, size, columns: /[\t,;]/.test(line.trimEnd()) ? undefined : ends };
  }
  return undefined;
}

/** The sizes that a first row may have. It may end in a label or a frame, or have a slip in it. */
function sizesOf(row: string, isLabelled: boolean): number[] {
  const counts = [fieldsOf(row, isLabelled).length, cellsAtStart(row).length];
  const sizes = counts.flatMap((count) => [count - (count % 2), count + (count % 2)]);
  return [...new Set(sizes)].filter(isBoardSize);
}

function readGrid(
  lines: Lines,
  top: number,
  size: number,
  heading: Heading | undefined,
  labels: Labels | undefined,
): Claim<Grid> {
  const rows: (Row | undefined)[] = [];
  let fault: FormatError | undefined;
  let length = top;
  const refuse = (cause: string, index: number): void => {
    fault ??= new FormatError('bad-position', `the board ${cause}`, {
      line: lines.peek(index)?.number,
    });
  };
  const gapAbove = (index: number): number =>
    (lines.peek(index)?.number ?? 0) - (lines.peek(index - 1)?.number ?? 0);

  // Without labels, the rows are counted to their end, so that one too many is not passed over.
  for (let index = top; rows.length < (labels ? size : 2 * size) && index < length + 2; index++) {
    const source = lines.peek(index);
    if (!source || (rows.length >= size && gapAbove(index) > gapAbove(top + 1))) break;
    const line = tidyRow(source.raw);
    const label = labels?.at(rows.length, size);
    const text = label === undefined ? line : withoutLabel(line, label);
    const isCentral = Math.abs(rows.length - (size - 1) / 2) < 1;
    const isSureFrame = FRAME.test(line) && SURE_FRAME.test(line) && !/\t|\|\s+\|/.test(line);
    const columns = labels && heading?.columns;
    const row =
      text !== undefined && !isSureFrame && line
        ? readRow(text, { size, label, columns, isCentral })
        : undefined;
    if (
      !row &&
      FRAME.test(line) &&
      (labels || isSureFrame || Math.abs(cellsAtStart(line).length - size) > 1)
    ) {
      if (index === 0) return NOT_MINE;
      continue;
    }
    if (!row) {
      const count = cellsAtStart(text ?? line).length;
      const marks = line.match(/[^\s\p{L}]|[bwxo]/giu)?.length ?? 0;
      const isRowLike = labels
        ? text !== undefined || (heading && count >= size)
        : count >= size / 2 || (count > 0 && marks >= size - 1 && !/\p{L}{3}|[a-z]\d/iu.test(line));
      if (!isRowLike || rows.length >= size) break;
      const name = `row ${label ?? rows.length + 1}`;
      refuse(
        `has ${quote(source.plain)} as ${name}: expected ${size} squares, each a disc, an empty square or a number`,
        index,
      );
    }
    rows.push(row);
    length = index + 1;
  }

  const good = rows.filter((row) => row !== undefined);
  if (good.length < SURE_ROWS) return NOT_MINE;
  if (rows.length !== size) refuse(`has ${rows.length} rows of ${size} squares, not ${size}`, 0);
  const cells = good.flatMap((row) => row.cells);
  const padded = good.findIndex((row) => row.isPadded && row.cells.includes(''));
  const cut = good.findIndex((row) => row.lacksCentre);
  if (cut >= 0 && !isScoreSheet(cells)) refuse(`lacks two squares in row ${cut + 1}`, 0);
  if (padded >= 0 && cells.some(isEmptyMark)) refuse(`lacks a square in row ${padded + 1}`, 0);
  if (cells.every((cell) => cell === '' || isEmptyMark(cell)) && !labels) return NOT_MINE;

  const below = [length, length + 1].find(
    (index, skipped) =>
      (!skipped || FRAME.test(tidyRow(lines.peek(length)?.raw ?? ''))) &&
      gapAbove(index) <= gapAbove(length - 1) &&
      readHeading(tidyRow(lines.peek(index)?.raw ?? ''))?.size === size,
  );
  // A heading with a row under it is the next board's.
  const isFooter =
    below !== undefined && cellsAtStart(tidyRow(lines.peek(below + 1)?.raw ?? '')).length < size;
  const footer = isFooter ? readHeading(tidyRow(lines.peek(below)?.raw ?? '')) : undefined;
  if (isFooter) length = below + 1;
  if (fault) return broken(fault, length + good.length / (2 * size + 1));

  const across = (heading ?? footer)?.labels;
  const isTransposed = labels?.areLetters && !across?.areLetters;
  const ordered = cells.map((_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    const [column, row] = isTransposed ? [y, x] : [x, y];
    const turn = (at: number, by: Labels | undefined): number =>
      by?.areReversed ? size - 1 - at : at;
    return cells[turn(row, labels) * size + turn(column, across)];
  });
  return mine({ length, cells: ordered, beside: good.map((row) => row.beside) });
}
