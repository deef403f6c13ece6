// The board's tree leaves out passes, as a `Line` does. `treeToRecord` writes them back in.
import { PASS } from 'flipline';
import { EMPTY_TREE, type GameTree, type MovePath, mergeTrees, nodeAt } from 'flipline/formats';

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
  return reorder(mergeTrees(tree, branchOf(earlier, path)), parent, earlier, parent.length);
}

/** One path of a tree with all that follows it, and nothing else. */
function branchOf(tree: GameTree, [move, ...rest]: MovePath): GameTree {
  if (move === undefined) return tree;
  return { children: [{ ...branchOf(nodeAt(tree, [move]) ?? EMPTY_TREE, rest), move }] };
}

/** Gives the choices along a path the order that they had in an earlier tree. */
export function restoreOrder(tree: GameTree, path: MovePath, earlier: GameTree): GameTree {
  return reorder(tree, path.slice(0, -1), earlier, 0);
}

/** Sorts the children of each node on a path but the first `skipped`. New moves go last. */
function reorder<Node extends GameTree>(
  node: Node,
  path: MovePath,
  earlier: GameTree | undefined,
  skipped: number,
): Node {
  const [next, ...rest] = path;
  const order = earlier?.children.map(({ move }) => move) ?? [];
  const rank = (move: string): number =>
    order.includes(move) ? order.indexOf(move) : order.length;
  const children = node.children.map((child) =>
    child.move === next
      ? reorder(child, rest, earlier && nodeAt(earlier, [next]), skipped - 1)
      : child,
  );
  if (skipped <= 0) children.sort((a, b) => rank(a.move) - rank(b.move));
  return { ...node, children };
}
