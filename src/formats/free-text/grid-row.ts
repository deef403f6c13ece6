// One line of a board or a score sheet, cut into its squares.

import { isEmptyMark, MARK } from '../../rules/index.ts';

/** A row of the largest board, widely spaced, with another board beside it. */
const LONGEST_ROW = 600;
const BETWEEN = /[\s,;|]*/.source;
/** One square's mark or number. The `B` of `Black` and the `b` of `b3` do not count. */
const LONE_MARK = `(?![a-z][1-9])${MARK}(?![bwxo]{0,26}[^\\P{L}bwxo黒白ー])`;
const NUMBER = /-?\d{1,3}(?:\.0?)?(?![\d:])/.source;
const SPACED_CELL = new RegExp(`${BETWEEN}(${NUMBER}|${LONE_MARK})`, 'giuy');
const PACKED_CELL = new RegExp(`${BETWEEN}(\\d|${LONE_MARK})`, 'giuy');
const LABEL = /^[\s|]*(?:0(?=\d))?(\d\d?|[a-z](?![a-z]))(?:[:)]|\.(?= +[^ .]))?/i;
const ONE_CELL = new RegExp(`^(?:${NUMBER}|${MARK}|)$`, 'iu');

export interface Row {
  /** Marks and numbers. A square that is left blank is `''`. */
  readonly cells: readonly string[];
  /** What stands to the right of the row. */
  readonly beside: string;
  /** Set if blanks were told only by the room that they take. */
  readonly isPadded?: boolean;
  /** Set if the two central squares were left out, as only a score sheet may. */
  readonly lacksCentre?: boolean;
}

/** What is known of a row before it is read. */
export interface RowShape {
  readonly size: number;
  readonly label?: string;
  /** Where each column's label stands in its line. */
  readonly columns?: readonly number[];
  readonly isCentral: boolean;
}

/** A line with one kind of bar, and without brackets. Each character stays in its column. */
export function tidyRow(raw: string): string {
  if (raw.length > LONGEST_ROW) return '';
  return (
    raw
      // biome-ignore lint/suspicious/noControlCharactersInRegex: only colour tells a terminal's discs apart
      .replace(/\u001b\[97m●/g, '○')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours
      .replace(/\u001b\[[\d;]*m|\uFE0F/g, '')
      .normalize('NFKC')
      .replace(/[│┃║]/g, '|')
      .replaceAll('##', ' X')
      .replaceAll('()', ' O')
      .replaceAll('[ ]', ' - ')
      // Where numbers take two places, a mark may too.
      .replace(/(?<=^|\s)([-.XO])\1(?=\s|$)/g, ' $1')
      .replace(/^=\d*(?= )|array\(|[[\]"']|\((?=\S\))|(?<=\(\S)\)/g, (sign) =>
        ' '.repeat(sign.length),
      )
  );
}

/** What a line starts with that could be a label, and the line with that blanked out. */
export function labelOf(line: string): { label: string; rest: string } | undefined {
  const [head, label] = LABEL.exec(line) ?? [];
  if (!head) return undefined;
  return { label: label.toLowerCase(), rest: ' '.repeat(head.length) + line.slice(head.length) };
}

export function withoutLabel(line: string, label: string): string | undefined {
  const found = labelOf(line);
  return found?.label === label ? found.rest : undefined;
}

export function cellsAtStart(text: string): RegExpExecArray[] {
  const isPacked = /^[\s|]*[^\s,;|]{4}/.test(text) && !/^\s*-\d\.0[\s,]/.test(text);
  return [...text.matchAll(isPacked ? PACKED_CELL : SPACED_CELL)];
}

/** The fields between a row's bars, tabs, commas or semicolons, if it has those. */
export function fieldsOf(text: string, isLabelled: boolean): string[] {
  const delimiter = ['|', ',', ';', '\t'].find((sign) => text.split(sign, 4).length > 3);
  if (!delimiter) return [];
  const fields = text.split(delimiter).map((field) => field.trim());
  return fields[0] === '' && (isLabelled || delimiter === '|') ? fields.slice(1) : fields;
}

/** The squares of a line without its label, if it has as many as it should. */
export function readRow(text: string, shape: RowShape): Row | undefined {
  return betweenDelimiters(text, shape) ?? inARun(text, shape) ?? withBlanks(text, shape);
}

function betweenDelimiters(text: string, { size, label }: RowShape): Row | undefined {
  const fields = fieldsOf(text, label !== undefined);
  const cells = fields.slice(0, size);
  // What follows the last bar of a frame is no square.
  const count = text.includes('|') && fields.at(-1) === '' ? fields.length - 1 : fields.length;
  if (count < size || !cells.every((cell) => ONE_CELL.test(cell))) return undefined;
  return withBeside(cells, fields.slice(size).join(' '), label);
}

function inARun(text: string, { size, label }: RowShape): Row | undefined {
  const found = cellsAtStart(text).slice(0, size);
  const last = found[size - 1];
  if (!last) return undefined;
  return withBeside(
    found.map(([, cell]) => cell),
    text.slice(last.index + last[0].length),
    label,
  );
}

/** Beside a row may stand its label or words, but no more squares. */
function withBeside(cells: string[], rest: string, label: string | undefined): Row | undefined {
  const beside = rest.replace(/^[\s,;|)]+/, '');
  const afterLabel = label === undefined ? undefined : withoutLabel(beside, label);
  if (afterLabel !== undefined) return { cells, beside: afterLabel.trim() };
  const isWords = /[^\P{L}bwxo黒白ー]|[:=]/iu.test(beside) && /^\s|\|/.test(rest);
  return beside === '' || isWords ? { cells, beside } : undefined;
}

function withBlanks(text: string, { size, label, columns, isCentral }: RowShape): Row | undefined {
  const found = cellsAtStart(text);
  const end = found.reduce((length, [all]) => length + all.length, 0);
  if (/[^\s,;|]/.test(text.slice(end))) return undefined;
  const cells = found.map(([, cell]) => cell);
  const numbers = cells.length === size - 1 && cells.at(-1) === label ? cells.slice(0, -1) : cells;
  if (
    isCentral &&
    numbers.length === size - 2 &&
    numbers.every((cell) => /^\d+$/.test(cell) || (isEmptyMark(cell) && !columns))
  ) {
    return { cells: numbers.toSpliced(size / 2 - 1, 0, '', ''), beside: '', lacksCentre: true };
  }

  const padded = Array<string>(size).fill('');
  if (text.includes('\t') && !columns) {
    // An editor may have taken the last tabs off the line.
    const fields = text.split('\t').slice(label === undefined ? 0 : 1);
    if (fields.length > size || !fields.every((field) => ONE_CELL.test(field.trim())))
      return undefined;
    return {
      cells: Object.assign(
        padded,
        fields.map((field) => field.trim()),
      ),
      beside: '',
      isPadded: true,
    };
  }
  if (!columns) return undefined;
  for (const { 0: all, 1: cell, index } of found) {
    const [from, to] = [index + all.length - cell.length, index + all.length];
    if (cell === label && from > columns[size - 1]) break;
    const column = columns.findIndex((at) => at >= from && at < to);
    if (column < 0 || padded[column]) return undefined;
    padded[column] = cell;
  }
  return { cells: padded, beside: '', isPadded: true };
}
