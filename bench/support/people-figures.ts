// How well a model foretells rated games that it has not seen.

import { type Decision, estimateRating } from '../../dist/people/estimate.js';
import type { Model } from '../../dist/people/file.js';
import { Prospect } from '../../dist/people/prospect.js';
import { BLACK, type Color, WHITE } from '../../dist/rules/index.js';
import { measureTurns } from './habits.ts';
import { type PeopleGame, ratingOf, turnsOf } from './people-games.ts';
import type { Scorer } from './scorer.ts';
import { mean, percent } from './statistics.ts';

const BANDS = [0, 1300, 1500, 1700, 1900, 9999];
/** The first moves say little, and are left out of the figures for moves. */
const FIRST_MOVES = 4;

interface Marks {
  readonly rating: number;
  readonly moves: { isNamed: boolean; loss: number }[];
  readonly told?: { error: number; isWithin: boolean };
}

/** Each move of a game that is no pass, with what a shallow search says that it lost. */
export function decisionsOf(
  model: Pick<Model, 'values' | 'openings' | 'weights'>,
  each: PeopleGame,
  scorer: Scorer,
): (Decision & { color: Color })[] {
  const measured = measureTurns(each, scorer);
  const decisions: (Decision & { color: Color })[] = [];
  for (const [game, move] of turnsOf(each)) {
    if (game.mustPass) continue;
    const { color, loss } = measured[decisions.length];
    decisions.push({ prospect: new Prospect(model, game), move, color, loss });
  }
  return decisions;
}

function markGame(model: Model, each: PeopleGame, scorer: Scorer): Marks[] {
  const turns = decisionsOf(model, each, scorer);
  return ([BLACK, WHITE] as const).map((side) => {
    const rating = ratingOf(each, side) ?? 0;
    const moves = turns
      .slice(FIRST_MOVES)
      .filter(({ color, prospect }) => color === side && prospect.moves.length > 1)
      .map(({ prospect, move }) => {
        const chances = prospect.chances(rating);
        const played = prospect.moves.indexOf(move);
        const isNamed = chances.indexOf(Math.max(...chances)) === played;
        return { isNamed, loss: -Math.log(chances[played]) };
      });
    const estimate = estimateRating(
      model,
      turns.filter(({ color }) => color === side),
    );
    if (!estimate) return { rating, moves };
    const error = Math.abs(estimate.rating - rating);
    return { rating, moves, told: { error, isWithin: error <= estimate.margin } };
  });
}

/** Prints the figures for each band of ratings, and for all. */
export function printFigures(model: Model, games: readonly PeopleGame[], scorer: Scorer): void {
  const all = games.flatMap((game) => markGame(model, game, scorer));
  const ranges = [...BANDS.slice(1).map((to, i) => [BANDS[i], to]), [0, Math.max(...BANDS)]];
  const rows = ranges.map(([from, to]) => {
    const players = all.filter(({ rating }) => rating >= from && rating < to);
    const moves = players.flatMap((each) => each.moves);
    const told = players.flatMap((each) => each.told ?? []);
    return {
      ratings: `${from}-${to - 1}`,
      players: players.length,
      moves: moves.length,
      named: percent(moves.filter(({ isNamed }) => isNamed).length, moves.length),
      'log loss': mean(moves.map(({ loss }) => loss)).toFixed(3),
      'rating error': mean(told.map(({ error }) => error)).toFixed(0),
      'within margin': percent(told.filter(({ isWithin }) => isWithin).length, told.length),
    };
  });
  console.table(rows.filter(({ players }) => players > 0));
}
