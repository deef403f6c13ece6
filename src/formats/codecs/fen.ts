// Edax's FEN lists the last row first, with `p` for Black and `b` when Black is to move:
//   8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1
// Fairy-Stockfish's, which PlayStrategy shows, has all three the other way round. It is told by the
// discs in hand, in brackets:
//   8/8/8/3pP3/3Pp3/8/8/8[PPPppp] w - - 0 1

import { quote } from '../../rules/index.ts';
import { FormatError } from '../errors.ts';

export function looksLikeFen(text: string): boolean {
  return /^[p\d]{1,26}(?:\/[p\d]{1,26}){3}/i.test(text);
}

/** The position that a FEN describes. */
export function parseFen(text: string): string {
  const [placement, side = '', , , , moveNumber] = text.trim().split(/\s+/, 6);
  const board = placement.replace(/\[p*\]$/i, '');
  const isEdax = board === placement;
  const rows = isEdax ? board.split('/').reverse() : board.split('/');
  const cells = rows.map((row, index) => {
    const expanded = row.replace(/\d\d?/g, (run) => '-'.repeat(Number(run)));
    if (expanded.length === rows.length && /^[pP-]+$/.test(expanded)) return expanded;
    throw badFen(`has ${quote(row)} as row ${index + 1}: expected ${rows.length} squares`);
  });
  if (side === 'B' || side === 'W') {
    throw badFen('is in capitals, but only letter case tells Black (p) from White (P)');
  }
  if (side !== 'b' && side !== 'w') throw badFen('has no side to move: add b or w after the rows');
  if (isEdax && Number(moveNumber) > 1) {
    throw badFen(
      "counts moves, which Edax's does not, so it may be upside down with the colours swapped: " +
        "put [] after the rows if it is PlayStrategy's or Fairy-Stockfish's, or else delete the numbers",
    );
  }
  const [p, P] = isEdax ? 'XO' : 'OX';
  return `${cells.join('').replaceAll('p', p).replaceAll('P', P)} ${side === 'b' ? p : P}`;
}

export function makeFen(position: string, size: number): string {
  const rows = Array.from({ length: size }, (_, y) => position.slice(y * size, (y + 1) * size));
  const board = rows
    .reverse()
    .join('/')
    .replace(/-+/g, (run) => String(run.length))
    .replaceAll('X', 'p')
    .replaceAll('O', 'P');
  return `${board} ${position.endsWith('X') ? 'b' : 'w'} - - 0 1`;
}

function badFen(cause: string): FormatError {
  return new FormatError('bad-position', `the FEN ${cause}`);
}
