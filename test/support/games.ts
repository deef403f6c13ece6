import fc from 'fast-check';
import { Game } from '../../src/rules/index.ts';

/** Plays on by the given choices, each taken modulo the number of legal moves. */
export function playChoices(game, choices) {
  for (const choice of choices) {
    const moves = game.legalMoves();
    if (moves.length === 0) break;
    game.play(moves[choice % moves.length]);
  }
  return game;
}

export const choices = fc.array(fc.nat(1000), { maxLength: 130, size: 'max' });

/** A game on a small, usual or large board, finished or not. */
export const anyGame = fc
  .tuple(fc.constantFrom(4, 6, 8, 8, 10, 26), choices)
  .map(([size, picks]) => playChoices(new Game(size), picks));

/** White must pass after these moves. */
export const WHITE_PASSES =
  'f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3';

/** Black must pass, and White has g5 and h6. */
export const BLACK_STUCK = 'OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X';
