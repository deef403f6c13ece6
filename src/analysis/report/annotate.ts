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
import { describeAllLosses, describeHighlight, describeVerdict } from './wording.ts';

/** A game with its review's verdicts as comments, and the better lines as variations. */
export function annotateGame(record: GameRecord, review: Review): GameRecord {
  const turns = turnsOf(record);
  const turnOfMove = turns.flatMap((move, turn) => (move === PASS ? [] : [turn]));
  const upTo = (number: number): string[] => turns.slice(0, turnOfMove[number - 1] + 1);

  const lost = describeAllLosses(review).map(([side, all]) => `${side} ${all}`);
  let tree = addComment(treeOf(record), [], `Discs lost: ${lost.join(', ')}.`);
  for (const move of review.moves.filter((move) => isMistake(move) || isDoubtful(move))) {
    const path = upTo(move.number);
    tree = addComment(tree, path, describeVerdict(move));
    tree = addPath(tree, [...path.slice(0, -1), ...move.pv]);
  }
  for (const highlight of review.highlights) {
    tree = addComment(tree, upTo(highlight.number), describeHighlight(highlight));
  }
  return treeToRecord(tree, record.start, record);
}

/** Keeps what the game's author wrote, and says nothing twice when a file is reviewed again. */
function addComment(tree: GameTree, path: readonly string[], text: string): GameTree {
  const written = nodeAt(tree, path)?.comment;
  return written?.includes(text) ? tree : setComment(tree, path, joinComments(written, text));
}
