import { BLACK, Game } from '../../src/index.ts';

function value(game: Game) {
  if (game.isOver) return game.turn === BLACK ? game.result.score : -game.result.score;
  return Math.max(...exactScores(game).values());
}

/** Each legal move's score by plain minimax, to hold the engine's answers to. */
export function exactScores({ position }: Game): Map<string, number> {
  const game = new Game(position);
  const scores = new Map();
  for (const move of game.legalMoves()) {
    game.play(move);
    scores.set(move, -value(game) || 0);
    game.undo();
  }
  return scores;
}
