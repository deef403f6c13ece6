import { EMPTY, opponent } from '../../rules/board.ts';
import { type Position, parsePosition } from '../../rules/position.ts';
import { indexToPos } from '../../rules/square.ts';
import { marginAt } from '../plain/evaluation.ts';
import { AlphaBeta } from '../plain/search.ts';
import type { Reach } from './plan.ts';
import type { Searcher } from './searcher.ts';

/** A level's work is this much, times `WORK_GROWTH` for each level. A node costs one for each square. */
const WORK = 12_000;
const WORK_GROWTH = 1.5;

function reachOf(size: number): Reach {
  return {
    prunes: false,
    solvingLead: 8,
    provable: (level) => Math.min(2 * level, Math.floor(8 + 0.4 * level)),
    // A ply costs from 3 to 50 times the last, so no depth would suit every board and stage.
    nodes: (level) => (WORK * WORK_GROWTH ** level) / size ** 2,
  };
}

/** The plain search, as the root sees it. It calls `shouldStop` now and then. */
export function plainSearcher(size: number, shouldStop?: () => boolean): Searcher<Position> {
  const alphaBeta = new AlphaBeta(size, shouldStop);
  const squares = Array.from({ length: size ** 2 }, (_, square) => square);
  return {
    size,
    reach: reachOf(size),
    read: parsePosition,
    countEmpties: ({ board }) => board.countDiscs(EMPTY),
    movesOf: ({ board, turn }) =>
      squares.filter((square) => board.canFlip(turn, indexToPos(board, square))),
    afterMove(position, square): Position {
      const board = position.board.clone();
      board.flip(position.turn, indexToPos(board, square));
      return { board, turn: opponent(position.turn) };
    },
    afterPass: ({ board, turn }) => ({ board, turn: opponent(turn) }),
    begin: (keepTable) => alphaBeta.begin(keepTable),
    // On a copy, since a report reads the root's positions in the middle of a search.
    search: ({ board, turn }, alpha, beta, { depth }) =>
      alphaBeta.search({ board: board.clone(), turn }, alpha, beta, depth),
    wasStopped: () => alphaBeta.isStopped,
    tableMove(position): number | undefined {
      const pos = alphaBeta.tableMove(position);
      return pos && position.board.y(pos) * size + position.board.x(pos);
    },
    totalNodes: () => alphaBeta.nodes,
    marginOf: ({ empties, depth }) => Math.ceil(10 * marginAt(size, empties - depth)) / 10,
  };
}
