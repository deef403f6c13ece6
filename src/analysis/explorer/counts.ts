import type { Outcome } from '../../formats/record/result.ts';
import { equivalentMoves } from '../equivalent.ts';

/** How some games ended. One with no known result counts in `games` alone. */
export interface Results {
  games: number;
  blackWins: number;
  draws: number;
  whiteWins: number;
}

/** A move that was played, in the asker's orientation. */
export interface ExploredMove extends Results {
  move: string;
  /** The moves that a symmetric position makes the same as this one. They are counted in it. */
  equivalent: string[];
}

/** The results of some games, in all and by their next move. */
export class Counts {
  readonly #all = noResults();
  readonly #byMove = new Map<string, Results>();

  get games(): number {
    return this.#all.games;
  }

  add(move: string | null, winner: Outcome['winner']): void {
    count(this.#all, winner);
    if (!move) return;
    const results = this.#byMove.get(move) ?? noResults();
    this.#byMove.set(move, results);
    count(results, winner);
  }

  /** Equivalent moves go under the one that was played most. */
  result(position: string): Results & { moves: ExploredMove[] } {
    const played = [...this.#byMove].map(([move, results]) => ({ move, ...results }));
    const moves: ExploredMove[] = [];
    for (const entry of played.sort(mostPlayedFirst)) {
      const twin = moves.find(({ equivalent }) => equivalent.includes(entry.move));
      if (twin) for (const key of COUNTS) twin[key] += entry[key];
      else moves.push({ ...entry, equivalent: equivalentMoves(position, entry.move) });
    }
    return { ...this.#all, moves: moves.sort(mostPlayedFirst) };
  }
}

const COUNTS = ['games', 'blackWins', 'draws', 'whiteWins'] as const;
const COUNT_OF = { black: 'blackWins', draw: 'draws', white: 'whiteWins' } as const;

function noResults(): Results {
  return { games: 0, blackWins: 0, draws: 0, whiteWins: 0 };
}

function count(results: Results, winner: Outcome['winner']): void {
  results.games++;
  if (winner) results[COUNT_OF[winner]]++;
}

function mostPlayedFirst(a: Results & { move: string }, b: Results & { move: string }): number {
  return b.games - a.games || (a.move < b.move ? -1 : 1);
}
