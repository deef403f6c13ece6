import * as v from 'valibot';
import { checkArgument, POSITION, TEXT } from '../arguments.ts';
import { Game } from '../rules/index.ts';
import { loadModel } from './load.ts';
import { Prospect } from './prospect.ts';
import { MAX_RATING, MIN_RATING } from './ratings.ts';

/** Further on, a line often has other moves that are as good. */
const MOST_PLIES = 3;
/** The players who try it. Someone who is told that there is something to find sees more. */
const SOLVERS = [1000, 1400, 1800, 2200];
const GAIN_FROM_LOOKING = 200;

/**
 * The rating, from 800 to 2200, at which a puzzle is solved half the time, going by how often people
 * would play its first two moves in a game. `line` is the solution, with the defence's moves.
 */
export async function puzzleRating(position: string | Game, line: string[]): Promise<number> {
  checkArgument('position', position, POSITION);
  checkArgument('line', line, v.array(TEXT));
  const model = await loadModel();
  const game = typeof position === 'string' ? new Game(position) : position.clone();
  const solver = game.turn;
  const chances = SOLVERS.map(() => 1);
  for (const each of line.slice(0, MOST_PLIES)) {
    const prospect = game.turn === solver && !game.mustPass && new Prospect(model, game);
    const { move } = game.play(each);
    if (!prospect) continue;
    for (const [i, rating] of SOLVERS.entries()) chances[i] *= prospect.chanceOf([move], rating);
  }
  // By Elo's rule, 400 points make the odds ten times worse.
  const ratings = SOLVERS.map(
    (rating, i) => rating + 400 * Math.log10(Math.max(1 / chances[i] - 1, 1e-3)),
  );
  const rating = ratings.reduce((a, b) => a + b) / ratings.length - GAIN_FROM_LOOKING;
  return 10 * Math.round(Math.min(MAX_RATING, Math.max(MIN_RATING, rating)) / 10);
}
