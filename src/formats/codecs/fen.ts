import { quote } from '../../rules/index.ts';
import { FormatError } from '../errors.ts';

// Edax's FEN lists the last row first, with `p` for Black, `P` for White and a number for each run
// of empty squares.

export function looksLikeFen(text: string): boolean {
  return /^[p\d]{1,26}(?:\/[p\d]{1,26}){3}/i.test(text);
}

/** The position that a FEN describes. */
export function parseFen(text: string): string {
  const [board, side = ''] = text.trim().split(/\s+/, 2);
  const rows = board.split('/').reverse();
  const cells = rows.map((row, index) => {
    const expanded = row.replace(/\d\d?/g, (run) => '-'.repeat(Number(run)));
    if (expanded.length === rows.length && /^[pP-]+$/.test(expanded)) return expanded;
    throw badFen(`has ${quote(row)} as row ${index + 1}: expected ${rows.length} squares`);
  });
  if (side === 'B' || side === 'W') {
    throw badFen('is in capitals, but only letter case tells Black (p) from White (P)');
  }
  if (side !== 'b' && side !== 'w') throw badFen('has no side to move: add b or w after the rows');
  return `${cells.join('').replaceAll('p', 'X').replaceAll('P', 'O')} ${side === 'b' ? 'X' : 'O'}`;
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
