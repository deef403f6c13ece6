// Finds the legal moves a row at a time, with a bit for each column. `Board.canFlip` is the plain
// way to the same answer, a square at a time.

import type { Board, Color } from './board.ts';

const MOST_ROWS = 26;
const own = new Int32Array(MOST_ROWS);
const others = new Int32Array(MOST_ROWS);
const legal = new Int32Array(MOST_ROWS);

/** A colour's legal squares, from a1 along the rows. `names` has the name of each position. */
export function legalSquares(board: Board, color: Color, names: readonly string[]): string[] {
  const { size } = board;
  board.readRows(color, own, others);
  for (let y = 0; y < size; y++) legal[y] = endsInRow(own[y], others[y]);
  addEndsAcrossRows(0, size, 1);
  addEndsAcrossRows(size - 1, -1, -1);

  const squares: string[] = [];
  for (let y = 0; y < size; y++) {
    const empty = ~(own[y] | others[y]) & ((1 << size) - 1);
    for (let bits = legal[y] & empty; bits !== 0; bits &= bits - 1) {
      const lowest = 31 - Math.clz32(bits & -bits);
      squares.push(names[board.pos(lowest, y)]);
    }
  }
  return squares;
}

/** The squares just past each run of `theirs` that begins beside one of `mine`. */
function endsInRow(mine: number, theirs: number): number {
  // Adding a run's first bit carries along the run, and sets the bit after it.
  let ends = ((mine << 1) & theirs) + theirs;
  for (let run = (mine >> 1) & theirs; run !== 0; run = (run >> 1) & theirs) ends |= run >> 1;
  return ends;
}

/** The same for the runs that lead down or up the board: straight, and along both diagonals. */
function addEndsAcrossRows(first: number, end: number, step: number): void {
  let straight = 0;
  let left = 0;
  let right = 0;
  for (let y = first + step; y !== end; y += step) {
    legal[y] |= straight | (left >> 1) | (right << 1);
    const mine = own[y - step];
    straight = (straight | mine) & others[y];
    left = ((left | mine) >> 1) & others[y];
    right = ((right | mine) << 1) & others[y];
  }
}
