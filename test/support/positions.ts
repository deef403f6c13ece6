import { finalScore, Game } from '../../src/rules/index.ts';
import { createRandom, drawOne } from '../../src/rules/random.ts';

/** A game of random moves, stopped with this many squares empty and a move to make. */
export function randomEndgame(seed, empties, size = 8) {
  const random = createRandom(seed);
  for (;;) {
    const game = new Game(size);
    while (!game.isOver && (game.empties > empties || game.mustPass)) {
      game.play(drawOne(game.legalMoves(), random));
    }
    if (!game.isOver) return game;
  }
}

/** The exact score for the side to move, by trying everything. */
export function minimax(game) {
  if (game.isOver) return finalScore(game.board, game.turn);
  const scores = game.legalMoves().map((move) => {
    game.play(move);
    const score = 0 - minimax(game);
    game.undo();
    return score;
  });
  return Math.max(...scores);
}

/** The score that a line reaches for the side that starts it, or `undefined` if it stops short. */
export function scoreOfLine(position, line) {
  const game = new Game(position);
  const mover = game.turn;
  for (const move of line) game.play(move);
  return game.isOver ? finalScore(game.board, mover) : undefined;
}
