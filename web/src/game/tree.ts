// The board's tree leaves out passes, as a `Line` does. `treeToRecord` writes them back in.
import { PASS } from 'flipline';
import {
  EMPTY_TREE,
  type GameRecord,
  type GameTree,
  type MoveNode,
  type MovePath,
  mergeTrees,
  nodeAt,
  treeOf,
  treeToRecord,
} from 'flipline/formats';

/** Removes each pass. The moves after it, and its comment, go to the move before it. */
export function withoutPasses<Node extends GameTree>(node: Node): Node {
  const [first] = node.children;
  if (first?.move !== PASS) return { ...node, children: node.children.map(withoutPasses) };
  const comment = [node.comment, first.comment].filter(Boolean).join('\n');
  return withoutPasses({ ...node, ...(comment && { comment }), children: first.children });
}

export function boardTreeOf(record: GameRecord): GameTree {
  return withoutPasses(treeOf(record));
}

/** Whether a tree is more than one plain line. */
export function hasNotes({ comment, children }: GameTree): boolean {
  return Boolean(comment) || children.length > 1 || children.some(hasNotes);
}

/**
 * Repeats on `tree` what was done to `before` to make `after`, and keeps whatever else `tree` has
 * gained or lost since. With `before` and `after` swapped, it undoes that edit.
 */
export function applyEdit(before: GameTree, after: GameTree, tree: GameTree): GameTree {
  if (before === after) return tree;
  const comment = editedComment(before.comment, after.comment, tree.comment);
  const children = editedOrder(before, after, tree).flatMap((move): MoveNode[] => {
    const [old, edited, now] = [before, after, tree].map((node) => childOf(node, move));
    const merged = applyEdit(old ?? EMPTY_TREE, edited ?? EMPTY_TREE, now ?? EMPTY_TREE);
    const isDeleted = old && !(edited && now);
    // A move that one side deleted stays if the other has added something below it.
    return isDeleted && !merged.comment && merged.children.length === 0
      ? []
      : [{ move, ...merged }];
  });
  return { ...(comment && { comment }), children };
}

/** A comment that both sides changed keeps both texts. */
function editedComment(before = '', after = '', now = ''): string {
  if (before === after) return now;
  // A comment's white space is tidied as it is stored, which is no edit.
  if (before.replace(/\s/g, '') === now.replace(/\s/g, '')) return after;
  const [first, second] = [now, after].map((comment) => ({ comment, children: [] }));
  return mergeTrees(first, second).comment ?? '';
}

/** The moves of `tree` and `after`. Each that only `after` has goes before those that follow it there. */
function editedOrder(before: GameTree, after: GameTree, tree: GameTree): string[] {
  const [old, edited, now] = [before, after, tree].map(({ children }) =>
    children.map(({ move }) => move),
  );
  const shared = (moves: string[], others: string[]): string[] =>
    moves.filter((move) => others.includes(move));
  const isReordered = shared(old, edited).join() !== shared(edited, old).join();
  const order = isReordered ? [...new Set([...shared(edited, now), ...now])] : now;
  for (const [index, move] of edited.entries()) {
    if (order.includes(move)) continue;
    const place = order.findIndex((other) => edited.includes(other, index + 1));
    order.splice(place < 0 ? order.length : place, 0, move);
  }
  return order;
}

function childOf({ children }: GameTree, move: string): MoveNode | undefined {
  return children.find((child) => child.move === move);
}

/** `applyEdit` on a record's tree. */
export function editRecord(before: GameTree, after: GameTree, record: GameRecord): GameRecord {
  return treeToRecord(applyEdit(before, after, boardTreeOf(record)), record.start, record);
}

/** As much of a path as a tree holds. */
export function heldPart(tree: GameTree, path: MovePath): MovePath {
  return nodeAt(tree, path) ? path : heldPart(tree, path.slice(0, -1));
}
