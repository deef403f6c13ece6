import { type GameRecord, turnsOf } from '../../formats/record/record.ts';
import {
  addPath,
  type GameTree,
  joinComments,
  nodeAt,
  setComment,
} from '../../formats/record/tree.ts';
import { treeOf, treeToRecord } from '../../formats/record/tree-record.ts';
import { PASS } from '../../rules/index.ts';
import { isDoubtful, isMistake } from '../review/grade.ts';
import type { Review } from '../review/types.ts';
import { labelOfLine, SIGNATURE, withoutAnnotations } from './old-annotations.ts';
import { describeAccuracies, describeHighlight, describeMistake } from './wording.ts';

/** A line that is not proved is cut to this many moves, since each further move is less sure. */
const LONGEST_ESTIMATE = 8;

/**
 * A game with its review's verdicts as comments, and the better lines as variations. These replace
 * those of an earlier review. All that people wrote stays.
 */
export function annotateGame(record: GameRecord, review: Review): GameRecord {
  const turns = turnsOf(record);
  const turnOfMove = turns.flatMap((move, turn) => (move === PASS ? [] : [turn]));
  const upTo = (number: number): string[] => turns.slice(0, turnOfMove[number - 1] + 1);

  let tree = addComment(withoutAnnotations(treeOf(record)), [], describeAccuracies(review));
  for (const move of review.moves.filter((move) => isMistake(move) || isDoubtful(move))) {
    const path = upTo(move.number);
    const text = describeMistake(move).join(' ');
    tree = addComment(tree, path, move.key ? `Key moment: ${text}` : text);
    const line = move.kind === 'exact' ? move.pv : move.pv.slice(0, LONGEST_ESTIMATE);
    tree = addLine(tree, [...path.slice(0, -1), ...line]);
  }
  for (const highlight of review.highlights) {
    tree = addComment(tree, upTo(highlight.number), describeHighlight(highlight));
  }
  return treeToRecord(tree, record.start, record);
}

function addComment(tree: GameTree, path: readonly string[], text: string): GameTree {
  return setComment(tree, path, joinComments(nodeAt(tree, path)?.comment, `${text} ${SIGNATURE}`));
}

/** Labels the first move that is new, so that a later review can tell which moves to take out. */
function addLine(tree: GameTree, whole: readonly string[]): GameTree {
  const path = whole.at(-1) === PASS ? whole.slice(0, -1) : whole;
  const first = path.findIndex(
    (move, turn) => move !== PASS && !nodeAt(tree, path.slice(0, turn + 1)),
  );
  if (first < 0) return tree;
  return addComment(
    addPath(tree, path),
    path.slice(0, first + 1),
    labelOfLine(path[path.length - 1]),
  );
}
