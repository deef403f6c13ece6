// The same puzzle must come out on every device and in every release. So its game is played by a
// fixed rule of thumb and not by the engine, whose estimates vary, and it is judged by proof alone.

import * as v from 'valibot';
import { checkArgument, ENGINE, SIGNAL } from '../../arguments.ts';
import type { Engine } from '../../engine/types.ts';
import { Game, PASS } from '../../rules/index.ts';
import { createRandom, type Random } from '../../rules/random.ts';
import { asPuzzle, type Puzzle } from './puzzle.ts';
import { positionsAfterEachMove } from './puzzle-candidates.ts';
import { DAY } from './schedule.ts';

/**
 * Sunday comes first, and is the hardest. None is above 12, where `asPuzzle` begins to use
 * estimates.
 */
const EMPTIES_BY_WEEKDAY = [12, 6, 7, 8, 9, 10, 11];
const DAY_MS = 86_400_000;
/** What a square is worth, in moves that the opponent is left with. */
const CORNER = 8;
const X_SQUARE = -6;
const NOISE = 3;

const OPTIONS = v.object({ signal: v.nullish(SIGNAL) });

/** The ending that everyone gets on a day such as `2027-03-01`. They grow from Monday to Sunday. */
export async function puzzleOfTheDay(
  engine: Engine,
  day: string,
  options: { signal?: AbortSignal } = {},
): Promise<Puzzle> {
  checkArgument('engine', engine, ENGINE);
  checkArgument('day', day, DAY);
  checkArgument('options', options, OPTIONS);
  const date = new Date(day);
  const random = createRandom(date.getTime() / DAY_MS);
  for (;;) {
    const game = new Game();
    while (game.empties > EMPTIES_BY_WEEKDAY[date.getUTCDay()] + 1 && !game.isOver)
      game.play(plausibleMove(game, random));
    for (const { position } of positionsAfterEachMove(game)) {
      const puzzle = await asPuzzle(engine, new Game(position), { signal: options.signal });
      if (puzzle) return puzzle;
    }
  }
}

function plausibleMove(game: Game, random: Random): string {
  const moves = game.legalMoves();
  const worths = moves.map((move) => {
    game.play(move);
    const replies = game.legalMoves().length;
    game.undo();
    const square = /[ah][18]/.test(move) ? CORNER : /[bg][27]/.test(move) ? X_SQUARE : 0;
    return square - replies + NOISE * random();
  });
  return moves[worths.indexOf(Math.max(...worths))] ?? PASS;
}
