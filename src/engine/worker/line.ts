// The line of play that follows a move.
import { makeSquare, PASS } from '../../rules/square.ts';
import { type Bitboards, EXACT, type Kernel, NO_SQUARE } from '../kernel.ts';
import { afterMove, afterPass, canMove, isOver, movesOf } from './bitboards.ts';
import type { RootMove } from './root.ts';

/** Picks the next move in a position that is worth `score` to the side to move. */
type Pick = (position: Bitboards, score: number) => number | undefined;

function follow(kernel: Kernel, move: RootMove, pick: Pick): string[] {
  const line = [makeSquare(move.square)];
  let position = move.child;
  let score = -move.score;
  for (let plies = 1; plies < move.depth && !isOver(kernel, position); score = -score) {
    if (!canMove(kernel, position)) {
      line.push(PASS);
      position = afterPass(position);
      continue;
    }
    const square = pick(position, score);
    if (square === undefined) break;
    line.push(makeSquare(square));
    position = afterMove(kernel, position, square);
    plies++;
  }
  return line;
}

/** As far as the table remembers it. This searches nothing, so it may run during a search. */
export function expectedLine(kernel: Kernel, move: RootMove): string[] {
  return follow(kernel, move, ({ own, opponent }) => {
    const square = kernel.tableMove(own, opponent);
    return square === NO_SQUARE ? undefined : square;
  });
}

/** Perfect play to the end. The table only suggests: each move is proved to keep the score. */
export function provedLine(kernel: Kernel, move: RootMove): string[] {
  return follow(kernel, move, (position, score) => {
    const suggested = kernel.tableMove(position.own, position.opponent);
    const squares = movesOf(kernel, position).sort(
      (a, b) => Number(b === suggested) - Number(a === suggested),
    );
    const found = squares.find((square) => {
      const { own, opponent } = afterMove(kernel, position, square);
      return -kernel.searchPosition(own, opponent, -score, 1 - score, 64, EXACT) >= score;
    });
    return kernel.wasStopped() ? undefined : found;
  });
}
