// A square of cells with any labels and frame around it: what boards and score sheets share.

import { isBoardSize, isEmptyMark, quote } from '../../rules/index.ts';
import { FormatError } from '../errors.ts';
import { broken, type Claim, closest, mine, NOT_MINE } from '../input/claim.ts';
import type { Lines } from './block.ts';
import { bySquare, type Heading, LABELS, type Labels, readHeading } from './grid-labels.ts';
import {
  cellsAtStart,
  fieldsOf,
  labelOf,
  type Row,
  readRow,
  tidyRow,
  withoutLabel,
} from './grid-row.ts';
import { isScoreSheet } from './score-sheet.ts';

/** Fewer good rows than this are not taken for a broken grid. */
const SURE_ROWS = 3;
const MOST_ROWS = 26;
const FRAME = /^[-+=_:|\s\u2500-\u257F]*$/;
/** A part of a frame that no row of empty squares has. */
const FRAME_SIGN = /-\+|\+-|[=:─━═]|--\s*\|.*--\s*\||^[ |]*$/;

export interface Grid {
  /** How many lines it takes. */
  readonly length: number;
  /** From a1 along the rows, however the labels run. */
  readonly cells: readonly string[];
  /** The words beside each row. */
  readonly beside: readonly string[];
}

/** One guess at how a grid is laid out. */
interface Layout {
  /** The index of the first line under the heading. */
  readonly top: number;
  readonly size: number;
  readonly heading?: Heading;
  readonly labels?: Labels;
}

export function claimGrid(lines: Lines): Claim<Grid> {
  for (let index = 1; index < MOST_ROWS; index++) {
    if (lines.peek(index)?.raw !== lines.first.raw) return closest(attemptsAt(lines));
  }
  // So many equal lines are no board, and trying each of them as a first row would be slow.
  return NOT_MINE;
}

function* attemptsAt(lines: Lines): Generator<Claim<Grid>> {
  const heading = readHeading(rowAt(lines, 0));
  const top = heading ? 1 + Number(isFrame(rowAt(lines, 1))) : 0;
  // Under a heading, a row of dashes is a frame if a labelled row follows it.
  const first = rowAt(lines, heading && FRAME.test(rowAt(lines, top)) ? top + 1 : top);
  const { label, rest } = labelOf(first) ?? {};
  if (rest !== undefined) {
    for (const size of heading ? [heading.size] : sizesOf(rest, true)) {
      const labels = LABELS.find(({ at }) => at(0, size) === label);
      if (labels) yield readGrid(lines, { top, size, heading, labels });
    }
  }
  for (const size of heading ? [heading.size] : sizesOf(rowAt(lines, top), false)) {
    yield readGrid(lines, { top, size, heading });
  }
}

function rowAt(lines: Lines, index: number): string {
  return tidyRow(lines.peek(index)?.raw ?? '');
}

function gapAbove(lines: Lines, index: number): number {
  return (lines.peek(index)?.number ?? Infinity) - (lines.peek(index - 1)?.number ?? 0);
}

function isFrame(line: string): boolean {
  return FRAME.test(line) && FRAME_SIGN.test(line) && !/\|\s+\|/.test(line);
}

/** The sizes that a first row may have. It may end in a label or a frame, or have a slip in it. */
function sizesOf(row: string, isLabelled: boolean): number[] {
  const counts = [fieldsOf(row, isLabelled).length, cellsAtStart(row).length];
  const sizes = counts.flatMap((count) => [count - (count % 2), count + (count % 2)]);
  return [...new Set(sizes)].filter(isBoardSize);
}

function readGrid(lines: Lines, layout: Layout): Claim<Grid> {
  const { size, heading, labels } = layout;
  const { rows, end } = readRows(lines, layout);
  const good = rows.filter((row): row is Row => !(row instanceof FormatError));
  const cells = good.flatMap((row) => row.cells);
  const isBlank = !labels && cells.every((cell) => cell === '' || isEmptyMark(cell));
  if (good.length < SURE_ROWS || isBlank) return NOT_MINE;

  const { footer, length } = readFooter(lines, end, size);
  const fault = rows.find((row) => row instanceof FormatError) ?? faultOf(good, cells, size);
  // Of two layouts that take the same lines, the one with more good rows came closer.
  if (fault) return broken(fault, length + good.length / (2 * size + 1));
  const across = (heading ?? footer)?.labels;
  return mine({
    length,
    cells: bySquare(cells, labels, across),
    beside: good.map((row) => row.beside),
  });
}

/** Without labels, the rows are counted to their end, so that one too many is not passed over. */
function readRows(lines: Lines, layout: Layout): { rows: (Row | FormatError)[]; end: number } {
  const { top, size, labels } = layout;
  const rows: (Row | FormatError)[] = [];
  let end = top;
  for (let index = top; rows.length < (labels ? size : 2 * size) && index <= end + 1; index++) {
    const line = lines.peek(index);
    const isExtra = rows.length >= size;
    if (!line || (isExtra && gapAbove(lines, index) > gapAbove(lines, top + 1))) break;
    const row = readLine(tidyRow(line.raw), rows.length, layout);
    if (row === 'frame' && index > 0) continue;
    if (row === 'frame' || row === 'words' || (row === 'bad row' && isExtra)) break;
    if (row === 'bad row') {
      const name = `row ${labels?.at(rows.length, size) ?? rows.length + 1}`;
      rows.push(
        badGrid(`has ${quote(line.plain)} as ${name}: expected ${size} squares`, line.number),
      );
    } else rows.push(row);
    end = index + 1;
  }
  return { rows, end };
}

function readLine(
  line: string,
  y: number,
  { size, heading, labels }: Layout,
): Row | 'frame' | 'bad row' | 'words' {
  if (isFrame(line)) return 'frame';
  const label = labels?.at(y, size);
  const text = label === undefined ? line : withoutLabel(line, label);
  const shape = {
    size,
    label,
    columns: labels && heading?.columns,
    isCentral: y === size / 2 || y === size / 2 - 1,
  };
  const row = text !== undefined && readRow(text, shape);
  if (row) return row;

  const count = cellsAtStart(text ?? line).length;
  if (FRAME.test(line) && (labels || Math.abs(count - size) > 1)) return 'frame';
  if (labels) return text !== undefined || (heading && count >= size) ? 'bad row' : 'words';
  const marks = line.match(/[^\s\p{L}]|[bwxo]/giu)?.length ?? 0;
  const hasStranger = count > 0 && marks >= size - 1 && !/\p{L}{3}|[a-z]\d/iu.test(line);
  return count >= size / 2 || hasStranger ? 'bad row' : 'words';
}

/** The columns may be named under the rows. A heading with a row under it is the next board's. */
function readFooter(lines: Lines, end: number, size: number): { footer?: Heading; length: number } {
  const index = FRAME.test(rowAt(lines, end)) ? end + 1 : end;
  const footer = readHeading(rowAt(lines, index));
  const isOurs =
    footer?.size === size &&
    gapAbove(lines, index) <= gapAbove(lines, end - 1) &&
    cellsAtStart(rowAt(lines, index + 1)).length < size;
  return isOurs ? { footer, length: index + 1 } : { length: end };
}

function faultOf(
  rows: readonly Row[],
  cells: readonly string[],
  size: number,
): FormatError | undefined {
  if (rows.length !== size)
    return badGrid(`has ${rows.length} rows of ${size} squares, not ${size}`);
  // Where empty squares have a mark, a blank is a square that was left out.
  const short = rows.findIndex(
    (row) =>
      (row.lacksCentre && !isScoreSheet(cells)) ||
      (row.isPadded && row.cells.includes('') && cells.some(isEmptyMark)),
  );
  return short < 0 ? undefined : badGrid(`has too few squares in row ${short + 1}`);
}

function badGrid(cause: string, line?: number): FormatError {
  return new FormatError('bad-position', `the board ${cause}`, line ? { line } : {});
}
