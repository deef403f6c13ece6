// Searches again, and deeper, the leaves on which the values of popular and of good lines rest.
import TinyQueue from 'tinyqueue';
import { Game } from '../../rules/index.ts';
import { backUp, branchesOf } from '../graph/back-up.ts';
import { storedKey } from '../graph/key.ts';
import type { Table } from '../graph/table.ts';
import type { Plays } from './plays.ts';
import { Round, roundSize, type Search } from './search.ts';

/** What a played position costs, in discs, for each halving of its share of the games. */
const DISCS_PER_HALVING = 0.5;

// A round of deep searches is cut short, so that the best lines settle before the others are begun
// and a run may be stopped at any time. It still dwarfs the walk of the book that plans it.
const EFFORT_PER_PLY = 1.5;
const ROUND_EFFORT_PER_POSITION = 16;
const SHORTEST_CUT_ROUND = 64;

interface DeepenOptions {
  readonly search: Search;
  /** For the leaves that matter most. Each disc of a leaf's cost takes one ply off. */
  readonly depth: number;
  readonly from?: Game;
  readonly plays?: Plays;
  readonly signal?: AbortSignal;
}

/**
 * A leaf's cost is the discs lost on the way to it, from the root or from a position that is played.
 * New scores change the costs, so this goes on until every leaf is as deep as its cost asks. Yields
 * after each search; stop at any yield, then call `backUp`.
 */
export async function* deepen(table: Table, options: DeepenOptions): AsyncGenerator<void> {
  // Noted apart from the leaves, so that a search that answers with less depth is not asked for ever.
  const asked = new Uint8Array(table.size);
  for (;;) {
    await backUp(table, options.signal);
    const round = new Round(table);
    let spare = ROUND_EFFORT_PER_POSITION * table.size;
    for (const { index, cost } of leavesByCost(table, options)) {
      const depth = options.depth - Math.floor(cost);
      if (depth < 1 || round.size >= roundSize(table)) break;
      if (depth <= Math.max(asked[index], table.leaf(index)?.depth ?? 0)) continue;
      asked[index] = depth;
      round.include(table.key(index), depth);
      spare -= EFFORT_PER_PLY ** depth;
      if (spare <= 0 && round.size >= SHORTEST_CUT_ROUND) break;
    }
    if (round.size === 0) return;
    yield* round.run(options.search);
  }
}

/** A position, or its leaf. */
interface Visit {
  readonly index: number;
  readonly cost: number;
  readonly isLeaf?: boolean;
}

/** Dijkstra's algorithm, from the root and from every position that is played. */
function* leavesByCost(
  table: Table,
  { from = new Game(), plays }: DeepenOptions,
): Generator<Visit> {
  const root = table.find(storedKey(from));
  const sources: Visit[] = root === undefined ? [] : [{ index: root, cost: 0 }];
  for (let index = 0; plays && index < table.size; index++) {
    const share = plays.shareOf(table.key(index));
    if (share > 0) sources.push({ index, cost: DISCS_PER_HALVING * Math.log2(1 / share) });
  }
  const queue = new TinyQueue(sources, (a, b) => a.cost - b.cost);
  const seen = new Uint8Array(table.size);

  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    const { index, cost, isLeaf } = visit;
    if (isLeaf) yield visit;
    if (seen[index]) continue;
    seen[index] = 1;

    const value = table.value(index)?.score ?? 0;
    const costAfter = (score = value): number => cost + Math.max(0, value - score);
    const leaf = table.leaf(index);
    if (leaf) queue.push({ index, cost: costAfter(leaf.score), isLeaf: true });
    for (const { child } of branchesOf(table, index).links) {
      const reply = table.value(child);
      queue.push({ index: child, cost: costAfter(reply && -reply.score) });
    }
  }
}
