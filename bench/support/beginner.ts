import type { Opponent } from '../../dist/protocols/opponent.js';
import { parseSquare } from '../../dist/rules/index.js';
import { createRandom, drawOne } from '../../dist/rules/random.js';

/** Takes a corner when it can, and otherwise moves at random: if wary, not beside a corner. */
export function beginner(isWary: boolean): Opponent {
  const random = createRandom(1);
  return stateless(isWary ? 'a wary beginner' : 'a beginner', async (game) => {
    const moves = game.legalMoves();
    const away = (move: string): number => stepsFromCorner(move, game.size);
    const corner = moves.find((move) => away(move) === 0);
    const safe = moves.filter((move) => away(move) > 1);
    const choices = isWary && safe.length > 0 ? safe : moves;
    return corner ?? drawOne(choices, random);
  });
}

function stepsFromCorner(move: string, size: number): number {
  const square = parseSquare(move, size) ?? 0;
  const fromEdge = (line: number): number => Math.min(line, size - 1 - line);
  return Math.max(fromEdge(square % size), fromEdge(Math.floor(square / size)));
}

export function stateless(name: string, think: Opponent['think']): Opponent {
  return { name, think, newGame: async () => {}, follow: async () => {} };
}
