import { columnName, isBoardSize } from '../../rules/index.ts';

/** How a grid's rows or columns are named. */
export interface Labels {
  readonly areLetters: boolean;
  readonly areReversed: boolean;
  at(index: number, size: number): string;
}

export const LABELS: readonly Labels[] = [
  { areLetters: false, areReversed: false, at: (index) => `${index + 1}` },
  { areLetters: true, areReversed: false, at: columnName },
  { areLetters: false, areReversed: true, at: (index, size) => `${size - index}` },
  { areLetters: true, areReversed: true, at: (index, size) => columnName(size - 1 - index) },
  { areLetters: false, areReversed: false, at: (index) => `${index}` },
];

/** The line that names the columns. */
export interface Heading {
  readonly labels: Labels;
  readonly size: number;
  /** Where each name stands in the line. Absent where tabs or commas part the columns. */
  readonly columns?: number[];
}

export function readHeading(line: string): Heading | undefined {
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

/** Cells in the order of their lines, put in the order of the squares that their labels name. */
export function bySquare(cells: readonly string[], down?: Labels, across?: Labels): string[] {
  const size = Math.sqrt(cells.length);
  const isTransposed = down?.areLetters && !across?.areLetters;
  const place = (at: number, labels?: Labels): number => (labels?.areReversed ? size - 1 - at : at);
  return cells.map((_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    const [column, row] = isTransposed ? [y, x] : [x, y];
    return cells[place(row, down) * size + place(column, across)];
  });
}
