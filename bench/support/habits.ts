// How a player plays: what it loses at each stage, and its habits.
import { Sketch } from '../../dist/people/sketch.js';
import { type Color, EMPTY, indexToPos, parseSquare } from '../../dist/rules/index.js';
import { type PeopleGame, turnsOf } from './people-games.ts';
import type { Scorer } from './scorer.ts';
import { mean } from './statistics.ts';

const DEPTH = 6;
const SOLVED_EMPTIES = 14;
/** Habits are counted before the last moves, which are mostly forced. */
const LAST_EMPTIES = 12;
const CORNER_OF_X: Record<string, string> = { b2: 'a1', g2: 'h1', b7: 'a8', g7: 'h8' };
const CORNERS = Object.values(CORNER_OF_X);

export interface Turn {
  readonly color: Color;
  readonly empties: number;
  readonly best: number;
  readonly loss: number;
  readonly turned: number;
  /** Whether it took a corner, or played beside an empty one, where it could have. */
  readonly corner?: boolean;
  readonly xSquare?: boolean;
}

export function measureTurns(each: PeopleGame, scorer: Scorer): Turn[] {
  const turns: Turn[] = [];
  for (const [game, move] of turnsOf(each)) {
    const posOf = (name: string): number => indexToPos(game.board, parseSquare(name) as number);
    if (game.mustPass) continue;
    const { empties, turn: color } = game;
    const legal = game.legalMoves();
    const sketch = new Sketch(game);
    const depth = empties <= SOLVED_EMPTIES ? empties : DEPTH;
    const best = scorer(sketch, 1, depth);
    const turned = sketch.play(1, posOf(move));
    const loss = Math.max(0, best + scorer(sketch, -1, depth - 1));
    const habit = (has: (name: string) => boolean): boolean | undefined =>
      empties > LAST_EMPTIES && legal.some(has) ? has(move) : undefined;
    const corner = habit((name) => CORNERS.includes(name));
    const xSquare = habit(
      (name) => name in CORNER_OF_X && game.board.disc(posOf(CORNER_OF_X[name])) === EMPTY,
    );
    turns.push({ color, empties, best, loss, turned, corner, xSquare });
  }
  return turns;
}

/** Losses and discs turned are means for a move, and the rest are percentages. */
export function habitsOf(turns: readonly Turn[]): Record<string, number> {
  const lossFrom = (most: number): number =>
    mean(
      turns.flatMap(({ empties, loss }) => (empties <= most && empties > most - 20 ? loss : [])),
    );
  const shareOf = (habit: 'corner' | 'xSquare'): number =>
    100 * mean(turns.flatMap((turn) => (turn[habit] === undefined ? [] : Number(turn[habit]))));
  return {
    opening: lossFrom(60),
    midgame: lossFrom(40),
    endgame: lossFrom(20),
    corners: shareOf('corner'),
    'X-squares': shareOf('xSquare'),
    turned: mean(turns.flatMap(({ empties, turned }) => (empties > LAST_EMPTIES ? turned : []))),
  };
}
