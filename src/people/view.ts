// The board as seen from a move, so that the facts of mirrored moves, on any size, are the same.
import { viewLines } from './patterns.ts';
import type { Sketch } from './sketch.ts';

/** A move's square, and the board turned so that it lies in the triangle a1, d1, d4. */
export interface View {
  /** Which of that triangle's ten squares it is. */
  readonly square: number;
  /** The board's cell for each square of the 8×8 view. */
  readonly cells: Int16Array;
  /** The steps along the view's rows and columns. */
  readonly across: number;
  readonly down: number;
}

const views = new Map<number, View[]>();

/** A square on a diagonal has two views, and any other has one. */
function viewsFrom(size: number, pos: number): View[] {
  const known = views.get(size * 1000 + pos);
  if (known) return known;
  const row = size + 1;
  const axes = [(pos % row) - 1, Math.floor(pos / row) - 1].map((line, axis) => ({
    line: Math.min(line, size - 1 - line),
    step: (line < size / 2 ? 1 : -1) * (axis === 0 ? 1 : row),
  }));
  const corner = pos - axes[0].line * axes[0].step - axes[1].line * axes[1].step;
  const found = [axes, [axes[1], axes[0]]]
    .filter(([x, y]) => x.line >= y.line)
    .map(([x, y]) => {
      const [xs, ys] = [x, y].map(({ line }) => viewLines(size, line > 2 ? line : undefined));
      const [column, line] = [Math.min(x.line, 3), Math.min(y.line, 3)];
      const cells = new Int16Array(64).map(
        (_, i) => corner + xs[i & 7] * x.step + ys[i >> 3] * y.step,
      );
      return { square: (column * (column + 1)) / 2 + line, cells, across: x.step, down: y.step };
    });
  views.set(size * 1000 + pos, found);
  return found;
}

/** The discs settle which of two views is taken, so that mirrored positions get the same facts. */
export function viewFrom({ size, cells }: Sketch, pos: number): View {
  const [first, second] = viewsFrom(size, pos);
  for (let i = 0; second && i < 64; i++) {
    const difference = cells[first.cells[i]] - cells[second.cells[i]];
    if (difference !== 0) return difference > 0 ? first : second;
  }
  return first;
}

/** Where `other` lies from `pos` in the view, up to four squares each way. 81 is unknown. */
export function bearing(row: number, pos: number, other: number | undefined, view: View): number {
  if (other === undefined) return 81;
  const along = (step: number): number => {
    const lineOf = (cell: number): number =>
      Math.abs(step) === 1 ? cell % row : Math.floor(cell / row);
    return 4 + Math.max(-4, Math.min(4, Math.sign(step) * (lineOf(other) - lineOf(pos))));
  };
  return 9 * along(view.down) + along(view.across);
}
