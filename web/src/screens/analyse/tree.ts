// The board's tree leaves out passes, as a `Line` does. `treeToRecord` writes them back in.
import { PASS } from 'flipline';
import {
  EMPTY_TREE,
  type GameTree,
  type MoveNode,
  type MovePath,
  mergeTrees,
  nodeAt,
} from 'flipline/formats';

/** A pass is never a choice, so what follows it, and its comment, go to the move before. */
export function withoutPasses<Node extends GameTree>(node: Node): Node {
  const [first] = node.children;
  if (first?.move !== PASS) return { ...node, children: node.children.map(withoutPasses) };
  const comment = [node.comment, first.comment].filter(Boolean).join('\n');
  return withoutPasses({ ...node, ...(comment && { comment }), children: first.children });
}

/** Whether a tree is more than one plain line. */
export function hasNotes({ comment, children }: GameTree): boolean {
  return Boolean(comment) || children.length > 1 || children.some(hasNotes);
}

/** Puts the branch that `path` led to in an earlier tree back in its place. Later work stays. */
export function restoreBranch(tree: GameTree, path: MovePath, earlier: GameTree): GameTree {
  const parent = path.slice(0, -1);
  const move = path[parent.length];
  const old = choicesAt(earlier, parent);
  const followers = old.slice(old.indexOf(move) + 1);
  const merged = mergeTrees(tree, branchOf(earlier, path));
  // It goes before those that followed it. The others keep the order that they have now.
  const others = choicesAt(merged, parent).filter((other) => other !== move);
  const place = others.findIndex((other) => followers.includes(other));
  return reorder(merged, parent, others.toSpliced(place < 0 ? others.length : place, 0, move));
}

/** One path of a tree with all that follows it, and nothing else. */
function branchOf(tree: GameTree, [move, ...rest]: MovePath): GameTree {
  if (move === undefined) return tree;
  return { children: [{ ...branchOf(nodeAt(tree, [move]) ?? EMPTY_TREE, rest), move }] };
}

/** Gives the choices along a path the order that they had in an earlier tree. */
export function restoreOrder(tree: GameTree, path: MovePath, earlier: GameTree): GameTree {
  return path
    .map((_, depth) => path.slice(0, depth))
    .reduce((sorted, parent) => reorder(sorted, parent, choicesAt(earlier, parent)), tree);
}

function choicesAt(tree: GameTree, path: MovePath): string[] {
  return nodeAt(tree, path)?.children.map(({ move }) => move) ?? [];
}

/** Sorts the moves that follow a path. Those that `order` does not name go last. */
function reorder<Node extends GameTree>(
  node: Node,
  [next, ...rest]: MovePath,
  order: string[],
): Node {
  const rank = ({ move }: MoveNode): number =>
    order.includes(move) ? order.indexOf(move) : order.length;
  const children = next
    ? node.children.map((child) => (child.move === next ? reorder(child, rest, order) : child))
    : node.children.toSorted((a, b) => rank(a) - rank(b));
  return { ...node, children };
}
