import * as v from 'valibot';
import { checkArgument, TEXT, withMethods } from '../../arguments.ts';
import { RECORD, TREE } from '../../formats/arguments.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { EMPTY_TREE, type GameTree, mergeTrees } from '../../formats/record/tree.ts';
import { treeOf } from '../../formats/record/tree-record.ts';
import type { Side } from '../../rules/color.ts';
import {
  canonicalPosition,
  colorName,
  Game,
  invertSymmetry,
  PASS,
  SYMMETRIES,
  type Symmetry,
  transformMove,
  transformPosition,
} from '../../rules/index.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';

/** A position that a repertoire reaches, turned as it is where the tree first reaches it. */
export interface RepertoirePosition {
  position: string;
  /** The moves that lead to it, without passes. */
  line: string;
  /** The side to move. */
  color: Side;
  /** What the tree plays here, wherever it reaches the position. */
  moves: string[];
  /** On the position, by whichever move it was first reached. */
  comment?: string;
  /** On those of `moves` that have one. */
  moveComments?: Record<string, string>;
}

/**
 * The positions of a game tree, the start first, each under a key that its mirror images share. A
 * line that reaches one by another order of moves has not left the repertoire.
 */
export type Repertoire = ReadonlyMap<string, RepertoirePosition>;

export const REPERTOIRE = withMethods('a repertoire', 'get', 'values');

/** The repertoire that a record's moves and variations make. */
export function makeRepertoire(record: GameRecord): Repertoire {
  checkArgument('record', record, RECORD);
  const positions = new Map<string, RepertoirePosition>();
  const game = new Game(record.start);

  function note({ children, comment }: GameTree, line: string): void {
    const { position } = game;
    const { position: id, symmetry } = canonicalPosition(position);
    const color = colorName(game.turn);
    const seen = positions.get(id);
    const known: RepertoirePosition = seen ?? { position, line, color, moves: [] };
    const turn = seen ? moveTransformer(symmetry, seen.position) : (move: string): string => move;
    known.moves = [...new Set([...known.moves, ...children.map(({ move }) => turn(move))])];
    if (comment) known.comment ??= comment;
    for (const { move, comment } of children) {
      if (comment) known.moveComments = { [turn(move)]: comment, ...known.moveComments };
    }
    positions.set(id, known);
  }

  function visit(node: GameTree, line: string): void {
    if (game.mustPass) {
      game.play(PASS);
      // The move before the pass and the pass itself lead to one position, which gets both comments.
      visit(mergeTrees({ ...node, children: [] }, node.children[0] ?? EMPTY_TREE), line);
      game.undo();
      return;
    }
    note(node, line);
    for (const child of node.children) {
      game.play(child.move);
      visit(child, line + child.move);
      game.undo();
    }
  }

  visit(treeOf(record), '');
  return positions;
}

/**
 * What a repertoire plays in a position, turned as the asker has it. `equivalent` are the other
 * moves that stay in it: mirror images, and ways into another of its lines.
 */
export function repertoireMoves(
  repertoire: Repertoire,
  position: string,
): { moves: string[]; equivalent: string[] } {
  checkArgument('repertoire', repertoire, REPERTOIRE);
  checkArgument('position', position, TEXT);
  const game = new Game(position);
  if (game.mustPass) game.play(PASS);
  const known = repertoire.get(idOf(game));
  const moves =
    known?.moves.map(moveTransformer(canonicalPosition(known.position).symmetry, game.position)) ??
    [];
  const equivalent = game.legalMoves().filter((move) => {
    game.play(move);
    const stays = repertoire.has(idOf(game));
    game.undo();
    return stays && !moves.includes(move);
  });
  return { moves, equivalent };
}

/**
 * Adds trees that begin at the usual start to a repertoire's. A line that is a mirror image of one
 * already there is turned to continue it.
 */
export function mergeRepertoire(tree: GameTree, added: readonly GameTree[]): GameTree {
  checkArgument('tree', tree, TREE);
  checkArgument('added', added, v.array(TREE));
  const game = new Game();

  function graft<Node extends GameTree>(known: Node, other: GameTree, turns: Symmetry[]): Node {
    const children = [...known.children];
    for (const child of other.children) {
      const asGiven = turns.reduce((move, turn) => transformMove(move, turn), child.move);
      const mirror = mirrorOnto(children, asGiven, game);
      const move = transformMove(asGiven, mirror);
      const found = children.findIndex((node) => node.move === move);
      const index = found < 0 ? children.push({ move, children: [] }) - 1 : found;
      game.play(move);
      children[index] = graft(children[index], child, mirror ? [...turns, mirror] : turns);
      game.undo();
    }
    const commented = mergeTrees(known, { comment: other.comment, children: [] });
    return { ...known, ...commented, children };
  }

  return added.reduce<GameTree>((merged, other) => graft(merged, other, []), tree);
}

/** A symmetry of the position that makes a move one of the known ones, or else 0. */
function mirrorOnto(known: GameTree['children'], move: string, game: Game): Symmetry {
  const fits = (symmetry: Symmetry): boolean =>
    known.some((node) => node.move === transformMove(move, symmetry)) &&
    (symmetry === 0 || transformPosition(game.position, symmetry) === game.position);
  return SYMMETRIES.find(fits) ?? 0;
}

/** Turns moves onto `target`, from the image of it that `symmetry` makes canonical. */
export function moveTransformer(symmetry: Symmetry, target: string): (move: string) => string {
  const back = invertSymmetry(canonicalPosition(target).symmetry);
  const size = sizeOfPosition(target);
  return (move) => transformMove(transformMove(move, symmetry, size), back, size);
}

/** The position once a forced pass is made. */
export function positionToPlay(game: Game): string {
  if (!game.mustPass) return game.position;
  game.play(PASS);
  const { position } = game;
  game.undo();
  return position;
}

export function idOf(game: Game): string {
  return canonicalPosition(positionToPlay(game)).position;
}
