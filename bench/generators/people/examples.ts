import { describeChoices, type Knowledge } from '../../../dist/people/facts.js';
import { BLACK, type Color, Game, WHITE } from '../../../dist/rules/index.js';
import type { Random } from '../../../dist/rules/random.js';
import { type PeopleGame, ratingOf, turnsOf } from '../../support/people-games.ts';

/** All the choices that one player made in one game. */
export interface Example {
  /**
   * For each choice: the number of moves, and which was played. Then for each of those moves: the
   * number of its facts, and the facts.
   */
  readonly choices: Uint16Array;
  readonly rating?: number;
  readonly source: string;
}

/** This share of positions is shown without its earlier moves, as users may give them. */
const WITHOUT_HISTORY = 0.04;

export function examplesOf(each: PeopleGame, knowledge: Knowledge, random: Random): Example[] {
  const choices: Record<Color, number[][]> = { [BLACK]: [], [WHITE]: [] };
  for (const [game, played] of turnsOf(each)) {
    // The four first moves are one, and leaving a game out of the counts would tell them apart.
    if (game.history.length === 0) continue;
    const shown = random() < WITHOUT_HISTORY ? new Game(game.position) : game;
    const { moves, facts } = describeChoices(shown, knowledge, played);
    if (moves.length < 2) continue;
    choices[game.turn].push([moves.length, moves.indexOf(played)]);
    for (const list of facts) choices[game.turn].push([list.length], list);
  }
  return ([BLACK, WHITE] as const).map((color) => ({
    choices: joined(choices[color]),
    rating: ratingOf(each, color),
    source: each.source,
  }));
}

function joined(lists: number[][]): Uint16Array {
  const all = new Uint16Array(lists.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const list of lists) for (const value of list) all[at++] = value;
  return all;
}
