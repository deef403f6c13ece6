// What the text of a position, as `Game` writes it, tells without a board.

export function countSquares(position: string): number {
  return position.indexOf(' ');
}

export function sizeOfPosition(position: string): number {
  return Math.sqrt(countSquares(position));
}

export function emptiesOf(position: string): number {
  let empties = 0;
  for (let i = position.indexOf('-'); i >= 0; i = position.indexOf('-', i + 1)) empties++;
  return empties;
}
