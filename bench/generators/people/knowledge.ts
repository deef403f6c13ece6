// What the facts are drawn from: a small copy of the engine's evaluation, and counts of openings.

import { LEAST_GAMES, openingKey } from '../../../dist/people/openings.js';
import {
  DISC,
  PATTERNS,
  STAGES,
  sharedEntries,
  TABLE_SIZE,
  tableStart,
} from '../../../dist/people/patterns.js';
import { type Side, Sketch } from '../../../dist/people/sketch.js';
import { indexToPos, parseSquare } from '../../../dist/rules/index.js';
import { drawOne, type Random } from '../../../dist/rules/random.js';
import { type PeopleGame, shuffled, turnsOf } from '../../support/people-games.ts';
import type { Scorer } from '../../support/scorer.ts';

/** The look-ahead meets positions this many arbitrary moves from a game's, so it learns those. */
const RANDOM_PLIES = 3;
/** Adagrad: a value's steps shrink as it is met more often. */
const RATE = 0.2;
const FIRST_VISITS = 30;

export function fitEvaluation(
  games: readonly PeopleGame[],
  scorer: Scorer,
  random: Random,
): Int8Array {
  const shared = sharedEntries();
  const values = new Float32Array(STAGES * TABLE_SIZE);
  const visits = new Float32Array(values.length).fill(FIRST_VISITS);
  const entries = new Int32Array(PATTERNS.length);

  function learn(sketch: Sketch, side: Side): void {
    const start = tableStart(sketch.size, sketch.empties);
    let error = scorer(sketch, side, 1);
    for (let i = 0; i < entries.length; i++) {
      entries[i] = start + shared[PATTERNS[i].middle + side * sketch.sums[i]];
      error -= values[entries[i]];
    }
    for (const entry of entries) values[entry] += (RATE * error) / Math.sqrt(visits[entry]++);
  }

  for (const each of shuffled(games, random)) {
    for (const [game] of turnsOf(each)) {
      const sketch = new Sketch(game);
      for (let ply = 0, side = 1; ply < RANDOM_PLIES; ply++, side = -side) {
        const moves = sketch.movesOf(side);
        if (moves.length === 0) break;
        sketch.play(side, drawOne(moves, random));
        learn(sketch, -side);
      }
    }
  }
  return Int8Array.from(values, (_, i) => {
    const value = values[i - (i % TABLE_SIZE) + shared[i % TABLE_SIZE]];
    return Math.max(-127, Math.min(127, Math.round(DISC * value)));
  });
}

export function countOpenings(games: readonly PeopleGame[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const each of games) {
    for (const [game, move] of turnsOf(each)) {
      const square = parseSquare(move);
      if (square === undefined) continue;
      const sketch = new Sketch(game);
      sketch.play(1, indexToPos(game.board, square));
      const key = openingKey(sketch);
      if (key === undefined) break;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return new Map([...counts].filter(([, count]) => count >= LEAST_GAMES));
}
