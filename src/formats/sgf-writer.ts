import { makeSquare, PASS } from '../rules/index.ts';
import { type GameRecord, letterOfTurn, turnsOf } from './record.ts';
import { LETTER_RESULT, makeResult } from './result.ts';
import { bracket } from './text.ts';

// Apart from the reader, whose library is large and is loaded only when an SGF file is met.

/** The key of each tag that SGF holds. */
export const SGF_TAGS = { Site: 'PC', Round: 'RO', BlackElo: 'BR', WhiteElo: 'WR' };

/** A game as one line of SGF, with squares as letter and digit, as Edax and Cassio have them. */
export function makeSgf(record: GameRecord): string {
  const { size, start } = record;
  const cells = start.slice(0, size ** 2);
  const discs = (letter: RegExp): string =>
    Array.from(cells.matchAll(letter), ({ index }) => `[${makeSquare(index, size)}]`).join('') ||
    '[]';
  const moves = turnsOf(record).map(
    (move, turn) => `;${letterOfTurn(record, turn)}[${move === PASS ? '' : move}]`,
  );
  return [
    `(;GM[2]FF[4]CA[UTF-8]SZ[${size}]`,
    bracket('PB', record.black),
    bracket('PW', record.white),
    bracket('DT', record.date),
    bracket('EV', record.event),
    bracket('RE', makeResult(record, LETTER_RESULT)),
    ...Object.entries(SGF_TAGS).map(([tag, key]) => bracket(key, record.tags?.[tag])),
    `AB${discs(/X/g)}AW${discs(/O/g)}PL[${start.endsWith('X') ? 'B' : 'W'}]`,
    ...moves,
    ')',
  ].join('');
}
