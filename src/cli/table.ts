import stringWidth from 'string-width';
import { paint } from './output.ts';

export interface Column {
  title: string;
  /** Numbers line up on the right. */
  right?: boolean;
  /** The least width. Give it when rows are printed as they come. */
  width?: number;
}

type Row = readonly (string | number)[];

/** A whole table, each column as wide as its widest cell. Cells may be coloured or in Japanese. */
export function makeTable(columns: readonly Column[], rows: readonly Row[]): string {
  const fitted = columns.map((column, i) => ({
    ...column,
    width: rows.reduce((most, row) => Math.max(most, stringWidth(`${row[i]}`)), column.width ?? 0),
  }));
  return [makeHeader(fitted), ...rows.map((row) => makeRow(fitted, row))].join('\n');
}

/** The first line of a table. */
export function makeHeader(columns: readonly Column[]): string {
  const titles = columns.map((column) => column.title);
  return paint('bold', makeRow(columns, titles));
}

/** One line of a table. */
export function makeRow(columns: readonly Column[], row: Row): string {
  const cells = columns.map(({ title, right, width = 0 }, i) => {
    const text = `${row[i] ?? ''}`;
    const padding = ' '.repeat(Math.max(0, Math.max(width, title.length) - stringWidth(text)));
    return right ? padding + text : text + padding;
  });
  return cells.join('  ').trimEnd();
}

/** A count with its thousands apart: `1,396`. */
export function makeCount(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}
