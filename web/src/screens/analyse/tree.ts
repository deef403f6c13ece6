/** The moves tried from one position. The first is the main line, and the others are variations. */
export type Tree = readonly Branch[];

export interface Branch {
  readonly move: string;
  readonly next: Tree;
}

/** The moves that lead from the root to a position. */
export type Path = readonly string[];

export function addPath(tree: Tree, [move, ...rest]: Path): Tree {
  if (move === undefined) return tree;
  const grown = tree.some((branch) => branch.move === move) ? tree : [...tree, { move, next: [] }];
  return within(grown, move, (next) => addPath(next, rest));
}

/** Removes a path's last move, and all that follows it. */
export function removePath(tree: Tree, [move, ...rest]: Path): Tree {
  if (rest.length === 0) return tree.filter((branch) => branch.move !== move);
  return within(tree, move, (next) => removePath(next, rest));
}

/** Makes a path the main line. */
export function promotePath(tree: Tree, [move, ...rest]: Path): Tree {
  if (move === undefined) return tree;
  const sorted = tree.toSorted((a, b) => Number(b.move === move) - Number(a.move === move));
  return within(sorted, move, (next) => promotePath(next, rest));
}

/** What follows a path, or `undefined` if the tree does not hold it. */
export function treeAt(tree: Tree | undefined, [move, ...rest]: Path): Tree | undefined {
  return move === undefined
    ? tree
    : treeAt(tree?.find((branch) => branch.move === move)?.next, rest);
}

export function mainLine([first]: Tree = []): Path {
  return first ? [first.move, ...mainLine(first.next)] : [];
}

function within(tree: Tree, move: string, change: (next: Tree) => Tree): Tree {
  return tree.map((branch) =>
    branch.move === move ? { move, next: change(branch.next) } : branch,
  );
}
