// A tree is never changed. Each function returns a new root that shares all that stayed the same,
// or the old root if nothing changed, so undo is a list of roots.

import { checkArgument, TEXT } from '../../arguments.ts';
import { PATH, TREE } from '../arguments.ts';

/** A position with all that was tried from it. It is plain data, and knows no rules. */
export interface GameTree {
  /** Plain text, which may have line breaks. At the root it is about the whole game. */
  readonly comment?: string;
  /** The first is the main line, and the others are variations. No two have the same move. */
  readonly children: readonly MoveNode[];
}

/** A move, its comment and what follows it. A pass is a move of its own. */
export interface MoveNode extends GameTree {
  readonly move: string;
}

/** The moves that lead from the root to a position, in lower case, passes included. */
export type MovePath = readonly string[];

/** The tree with no moves. */
export const EMPTY_TREE: GameTree = Object.freeze({ children: Object.freeze([]) });

/** What follows a path, or `undefined` if the tree does not hold it. */
export function nodeAt(tree: GameTree, path: MovePath): GameTree | undefined {
  checkArgument('tree', tree, TREE);
  checkArgument('path', path, PATH);
  return path.reduce<GameTree | undefined>((node, move) => node && childOf(node, move), tree);
}

/** The first move from each position, to the end. */
export function mainLine(tree: GameTree): string[] {
  checkArgument('tree', tree, TREE);
  const moves: string[] = [];
  for (let [node] = tree.children; node; [node] = node.children) moves.push(node.move);
  return moves;
}

/** Every move with its path, each before what follows it, and main lines before variations. */
export function* walkTree(tree: GameTree): Generator<{ node: MoveNode; path: MovePath }> {
  checkArgument('tree', tree, TREE);
  const waiting = tree.children.map((node) => ({ node, path: [node.move] })).reverse();
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    yield step;
    for (const node of step.node.children.toReversed()) {
      waiting.push({ node, path: [...step.path, node.move] });
    }
  }
}

/** Adds what is new of a path, as the last variation where it leaves the tree. */
export function addPath(tree: GameTree, path: MovePath): GameTree {
  checkArgument('tree', tree, TREE);
  checkArgument('path', path, PATH);
  return merge(tree, lineOf(path));
}

/** The tree that plays a path, and then goes on as another does. */
export function prependPath(tree: GameTree, path: MovePath): GameTree {
  checkArgument('tree', tree, TREE);
  checkArgument('path', path, PATH);
  return lineOf(path, tree);
}

/** The tree that holds one path, and `below` after it. */
export function lineOf(path: MovePath, below = EMPTY_TREE): GameTree {
  let tree = below;
  for (const move of path.toReversed()) tree = { children: [{ move, ...tree }] };
  return tree;
}

/** Adds another tree's moves as variations, and its comments below those that differ. */
export function mergeTrees(tree: GameTree, other: GameTree): GameTree {
  checkArgument('tree', tree, TREE);
  checkArgument('other', other, TREE);
  return merge(tree, other);
}

/** Removes a path's last move, and all that follows it. */
export function removePath(tree: GameTree, path: MovePath): GameTree {
  if (!nodeAt(tree, path) || path.length === 0) return tree;
  return changeAt(tree, path.slice(0, -1), (node) => ({
    ...node,
    children: node.children.filter(({ move }) => move !== path.at(-1)),
  }));
}

/** Makes a path the main line. */
export function promotePath(tree: GameTree, path: MovePath): GameTree {
  if (!nodeAt(tree, path)) return tree;
  const promote = <Node extends GameTree>(node: Node, depth: number): Node => {
    const child = childOf(node, path[depth]);
    if (!child) return node;
    const first = promote(child, depth + 1);
    if (first === node.children[0]) return node;
    return { ...node, children: [first, ...node.children.filter((other) => other !== child)] };
  };
  return promote(tree, 0);
}

/** Sets the comment on a path's last move, adding the path if it is new. `''` removes a comment. */
export function setComment(tree: GameTree, path: MovePath, comment: string): GameTree {
  checkArgument('comment', comment, TEXT);
  return changeAt(addPath(tree, path), path, (node) => withComment(node, comment));
}

/** Two comments on one move as one. */
export function joinComments(first = '', second = ''): string {
  return first && second && first !== second ? `${first}\n${second}` : first || second;
}

/** One that the other holds as whole lines is not added, so a second merge changes nothing. */
function mergeComments(first = '', second = ''): string {
  const holds = (whole: string, part: string): boolean => `\n${whole}\n`.includes(`\n${part}\n`);
  if (holds(first, second)) return first;
  return holds(second, first) ? second : joinComments(first, second);
}

function childOf(node: GameTree, move: string): MoveNode | undefined {
  return node.children.find((child) => child.move === move);
}

function withComment<Node extends GameTree>(node: Node, comment: string): Node {
  const { comment: old = '', ...rest } = node;
  if (comment === old) return node;
  return (comment ? { ...rest, comment } : rest) as Node;
}

function withChild<Node extends GameTree>(node: Node, child: MoveNode): Node {
  const index = node.children.findIndex(({ move }) => move === child.move);
  if (node.children[index] === child) return node;
  const children = index < 0 ? [...node.children, child] : node.children.with(index, child);
  return { ...node, children };
}

function merge<Node extends GameTree>(node: Node, other: GameTree): Node {
  let merged = withComment(node, mergeComments(node.comment, other.comment));
  for (const added of other.children) {
    const known = childOf(merged, added.move);
    merged = withChild(merged, known ? merge(known, added) : added);
  }
  return merged;
}

function changeAt<Node extends GameTree>(
  node: Node,
  path: MovePath,
  change: <Changed extends GameTree>(node: Changed) => Changed,
  depth = 0,
): Node {
  const child = childOf(node, path[depth]);
  return child ? withChild(node, changeAt(child, path, change, depth + 1)) : change(node);
}
