// Mends a game that is being copied from a score sheet, without typing the rest of it again.
import {
  addPath,
  EMPTY_TREE,
  type GameTree,
  type MovePath,
  mainLine,
  nodeAt,
  promotePath,
  removePath,
  setComment,
  walkTree,
} from 'flipline/formats';
import { type Line, replay } from '../../../game/line.ts';

export interface Mended {
  /** The whole line, as far as it is legal. */
  moves: string[];
  /** The later moves from the first that is not legal. They wait for that one to be mended. */
  waiting: string[];
}

/** Plays on from a line for as long as the moves are legal. */
export function resume(line: Line, later: readonly string[]): Mended {
  let game = replay(line);
  const moves = [...line.moves];
  for (const [index, move] of later.entries()) {
    if (!game.legalMoves().includes(move)) return { moves, waiting: later.slice(index) };
    moves.push(move);
    game = replay({ start: game.position, moves: [move] });
  }
  return { moves, waiting: [] };
}

/**
 * Plays `move` where a line went on with `later`. The first of those was a wrong square, or two moves
 * were swapped, or one was left out or put in. The reading that leaves the fewest waiting is taken,
 * and among equals one that ends the game.
 */
export function mend(line: Line, move: string, later: readonly string[]): Mended {
  const [old, ...rest] = later;
  const readings = [
    [move, ...rest],
    [move, ...rest.map((other) => (other === move ? old : other))],
    [move, ...later],
    ...(rest[0] === move ? [rest] : []),
  ];
  const misfit = ({ moves, waiting }: Mended): number =>
    2 * waiting.length + Number(!replay({ start: line.start, moves }).isOver);
  return readings
    .map((moves) => resume(line, moves))
    .reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
}

/**
 * Puts a mended line in the place of an old one, with which it shares `shared` moves. Comments go with
 * their squares. If variations branch from the old moves, those stay as a variation themselves.
 */
export function replaceLine(
  tree: GameTree,
  old: MovePath,
  shared: number,
  mended: MovePath,
): GameTree {
  const branch = old.slice(0, shared + 1);
  const first = nodeAt(tree, branch) ?? EMPTY_TREE;
  const forks = [first, ...Array.from(walkTree(first), ({ node }) => node)].some(
    ({ children }) => children.length > 1,
  );
  let next = addPath(forks || shared === old.length ? tree : removePath(tree, branch), mended);
  for (let length = shared + 1; length <= old.length; length++) {
    const comment = nodeAt(tree, old.slice(0, length))?.comment;
    const place = mended.indexOf(old[length - 1]);
    if (comment && place >= 0) next = setComment(next, mended.slice(0, place + 1), comment);
  }
  const wasMainLine = old.join() === mainLine(tree).join();
  return wasMainLine ? promotePath(next, mended) : next;
}
