// What the text of a position or a transcript, as `Game` writes it, tells without a board.

const SQUARE = /[a-z]\d+/g;

export function movesOf(transcript: string): string[] {
  return transcript.match(SQUARE) ?? [];
}

export function sizeOfPosition(position: string): number {
  return Math.sqrt(position.indexOf(' '));
}

export function emptiesOf(position: string): number {
  let empties = 0;
  for (let i = position.indexOf('-'); i >= 0; i = position.indexOf('-', i + 1)) empties++;
  return empties;
}
