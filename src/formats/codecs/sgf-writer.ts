// Writes SGF. This is kept apart from the reader, which is loaded only when an SGF file is met.

import { makeSquare, PASS } from '../../rules/index.ts';
import { bracket, cleanComment } from '../clean.ts';
import { makeIsoDate, parseDate } from '../record/date.ts';
import { type GameRecord, letterOfTurn } from '../record/record.ts';
import { LETTER_RESULT, makeResult } from '../record/result.ts';
import type { GameTree, MoveNode } from '../record/tree.ts';
import { uncheckedTreeOf } from '../record/tree-record.ts';

/** The key of each tag that SGF holds. */
export const SGF_TAGS = { Site: 'PC', Round: 'RO', BlackElo: 'BR', WhiteElo: 'WR' };

/** A game as SGF, with squares as letter and digit, as Edax and Cassio have them. */
export function makeSgf(record: GameRecord): string {
  const { size, start } = record;
  const cells = start.slice(0, size ** 2);
  const discs = (letter: RegExp): string =>
    Array.from(cells.matchAll(letter), ({ index }) => `[${makeSquare(index, size)}]`).join('') ||
    '[]';
  const date = parseDate(record.date ?? '');
  const tree = uncheckedTreeOf(record);
  return [
    `(;GM[2]FF[4]CA[UTF-8]SZ[${size}]`,
    bracket('PB', record.black),
    bracket('PW', record.white),
    bracket('DT', date ? makeIsoDate(date) : record.date),
    bracket('EV', record.event),
    bracket('RE', makeResult(record, LETTER_RESULT)),
    ...Object.entries(SGF_TAGS).map(([tag, key]) => bracket(key, record.tags?.[tag])),
    `AB${discs(/X/g)}AW${discs(/O/g)}PL[${start.endsWith('X') ? 'B' : 'W'}]`,
    makeComment(tree),
    makeMoves(record, tree.children, 0),
    ')',
  ].join('');
}

function makeMoves(record: GameRecord, choices: readonly MoveNode[], firstTurn: number): string {
  let [text, nodes, turn] = ['', choices, firstTurn];
  for (; nodes.length === 1; nodes = nodes[0].children) {
    text += makeNode(nodes[0], letterOfTurn(record, turn++));
  }
  for (const node of nodes) text += `(${makeMoves(record, [node], turn)})`;
  return text;
}

/**
 * Edax stops reading at a pass, however it is spelled, and reads on where it is left out. So one is
 * written as a move only at the end of a line. Elsewhere its comment gets a node with no move.
 */
function makeNode(node: MoveNode, side: string): string {
  const comment = makeComment(node);
  if (node.move !== PASS) return `;${side}[${node.move}]${comment}`;
  if (node.children.length === 0) return `;${side}[]${comment}`;
  return comment && `;N[${PASS}]${comment}`;
}

/** At the start of a line, a parenthesis could be taken for a game and a backtick for a fence. */
function makeComment({ comment = '' }: GameTree): string {
  const text = comment && cleanComment(comment).replace(/[[\]\\]|(?<=\n)[(`]/g, '\\$&');
  return text && `C[${text}]`;
}
