import { createRequire } from 'node:module';
import { paint } from './output.ts';

export interface Column {
  title: string;
  /** Numbers line up on the right. */
  right?: boolean;
  /** The least width. Give it when rows are printed as they come. */
  width?: number;
}

type Row = readonly (string | number)[];

const PLAIN = /^[ -~…±]*$/;
const require = createRequire(import.meta.url);

/** The library takes longer to load than a small solve to run, so plain text goes without it. */
function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : require('string-width').default(text);
}

/** A whole table, each column as wide as its widest cell. Cells may be coloured or in Japanese. */
export function makeTable(columns: readonly Column[], rows: readonly Row[]): string {
  const fitted = columns.map((column, i) => ({
    ...column,
    width: rows.reduce((most, row) => Math.max(most, widthOf(`${row[i]}`)), column.width ?? 0),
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
    const padding = ' '.repeat(Math.max(0, Math.max(width, title.length) - widthOf(text)));
    return right ? padding + text : text + padding;
  });
  return cells.join('  ').trimEnd();
}
