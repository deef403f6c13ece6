// What the text of a position, as `Game` writes it, tells without a board.

export function sizeOfPosition(position: string): number {
  return Math.sqrt(position.indexOf(' '));
}

export function emptiesOf(position: string): number {
  let empties = 0;
  for (let i = position.indexOf('-'); i >= 0; i = position.indexOf('-', i + 1)) empties++;
  return empties;
}
