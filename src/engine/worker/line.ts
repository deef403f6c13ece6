// The line of play that follows a move.
import { makeSquare, PASS } from '../../rules/square.ts';
import { EXACT } from '../kernel/instance.ts';
import type { RootMove } from './root.ts';
import { canMove, isOver, type Searcher } from './searcher.ts';

/** Picks the next move in a position that is worth `score` to the side to move. */
type Pick<P> = (position: P, score: number) => number | undefined;

function follow<P>(searcher: Searcher<P>, move: RootMove<P>, pick: Pick<P>): string[] {
  const line = [makeSquare(move.square, searcher.size)];
  let position = move.child;
  let score = -move.score;
  for (let plies = 1; plies < move.iteration.depth && !isOver(searcher, position); score = -score) {
    if (!canMove(searcher, position)) {
      line.push(PASS);
      position = searcher.afterPass(position);
      continue;
    }
    const square = pick(position, score);
    if (square === undefined) break;
    line.push(makeSquare(square, searcher.size));
    position = searcher.afterMove(position, square);
    plies++;
  }
  return line;
}

/** As far as the table remembers it. This searches nothing, so it may run during a search. */
export function expectedLine<P>(searcher: Searcher<P>, move: RootMove<P>): string[] {
  return follow(searcher, move, (position) => searcher.tableMove(position));
}

/** Perfect play to the end. The table only suggests: each move is proved to keep the score. */
export function provedLine<P>(searcher: Searcher<P>, move: RootMove<P>): string[] {
  const proof = { depth: move.iteration.depth, selectivity: EXACT };
  return follow(searcher, move, (position, score) => {
    const suggested = searcher.tableMove(position);
    const found = searcher
      .movesOf(position)
      .sort((a, b) => Number(b === suggested) - Number(a === suggested))
      .find((square) => {
        const child = searcher.afterMove(position, square);
        return -searcher.search(child, -score, 1 - score, proof) >= score;
      });
    return searcher.wasStopped() ? undefined : found;
  });
}
