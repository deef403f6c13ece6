import TinyQueue from 'tinyqueue';
import { Game } from '../../rules/index.ts';
import { backUp, branchesOf } from '../graph/back-up.ts';
import { countEmpties, type Key, storedKey } from '../graph/key.ts';
import { forEachIndex } from '../graph/pace.ts';
import type { Table } from '../graph/table.ts';
import type { Plays } from './plays.ts';
import { Round, roundSize, type Search } from './search.ts';

export const DEFAULT_PLY_COST = 1;

/** The book's own side seldom plays a move that loses, so its losses count this many times over. */
const OWN_LOSS_WEIGHT = 3;

/** Lines of games are searched at least this many at a time, so that few leaves are found twice. */
const FEWEST_LINES = 64;

interface GrowOptions {
  readonly search: Search;
  /** How many positions to add at most. */
  readonly positions?: number;
  readonly signal?: AbortSignal;
}

/**
 * Grows a book by drop-out expansion: always the leaves with the least loss along the way to them,
 * plus `plyCost` for each move. Yields after each search; stop at any yield, then call `backUp`.
 */
export function growBestFirst(
  table: Table,
  options: GrowOptions & { readonly from?: Game; readonly plyCost?: number },
): AsyncGenerator<void> {
  const { from = new Game(), plyCost = DEFAULT_PLY_COST } = options;
  return runRounds(table, options, (round, wanted) => {
    planBestFirst(table, round, { root: storedKey(from), plyCost, wanted });
  });
}

/** Adds the positions of games, the most played first, and yields as `growBestFirst` does. */
export async function* growAlongGames(
  table: Table,
  plays: Plays,
  options: GrowOptions,
): AsyncGenerator<void> {
  const { positions = Infinity } = options;
  const goal = table.size + positions;
  let lines: Key[][] = [];
  const flush = (): AsyncGenerator<void> =>
    runRounds(table, { ...options, positions: goal - table.size }, (round, wanted) => {
      planLines(table, round, lines, wanted);
    });

  for (const { key, parent } of plays.mostPlayedFirst()) {
    if (table.size >= goal) return;
    const index = table.find(key);
    if (index !== undefined && !lacksLeaf(table, index)) continue;
    // The parent needs a new leaf if this was its leaf.
    if (lines.push(parent ? [parent, key] : [key]) < Math.max(roundSize(table), FEWEST_LINES))
      continue;
    yield* flush();
    lines = [];
  }
  yield* flush();
}

/**
 * Runs `growth`, then gives a new leaf to each position whose leaf a transposition made a link.
 * Those that had only an estimate before are left alone: an imported book may have millions of them.
 */
export async function* replacingLostLeaves(
  table: Table,
  growth: AsyncIterable<void>,
  { search, signal }: GrowOptions,
): AsyncGenerator<void> {
  const onlyEstimated = new Uint8Array(table.size);
  const note = (index: number): void => {
    if (table.estimate(index) && !table.leaf(index)) onlyEstimated[index] = 1;
  };
  await forEachIndex(table.size, note, signal);
  yield* growth;
  const round = await planMissingLeaves(table, signal, (index) => !onlyEstimated[index]);
  yield* round.run(search);
}

/** The positions that have a move out of the book but no leaf. */
export async function planMissingLeaves(
  table: Table,
  signal?: AbortSignal,
  isWanted: (index: number) => boolean = () => true,
): Promise<Round> {
  const round = new Round(table);
  const visit = (index: number): void => {
    if (isWanted(index) && lacksLeaf(table, index)) round.include(table.key(index));
  };
  await forEachIndex(table.size, visit, signal);
  return round;
}

async function* runRounds(
  table: Table,
  { search, positions = Infinity, signal }: GrowOptions,
  plan: (round: Round, wanted: number) => void,
): AsyncGenerator<void> {
  for (let wanted = positions; wanted > 0; ) {
    signal?.throwIfAborted();
    const round = new Round(table);
    plan(round, wanted);
    if (round.size === 0) return;
    yield* round.run(search);
    await backUp(table, signal);
    wanted -= round.added;
  }
}

/** A position on the way from the root, or its leaf if `afterLeaf` is set. */
interface Visit {
  readonly cost: number;
  readonly index: number;
  /** Whether the side to move is the one that plays from the book. */
  readonly own: boolean;
  readonly afterLeaf?: Key;
}

/** Dijkstra's algorithm from the root, once with the book playing each side. */
function planBestFirst(
  table: Table,
  round: Round,
  { root, plyCost, wanted }: { root: Key; plyCost: number; wanted: number },
): void {
  const start = table.find(root);
  if (start === undefined) {
    round.include(root);
    return;
  }
  const queue = new TinyQueue<Visit>(
    [true, false].map((own) => ({ cost: 0, index: start, own })),
    (a, b) => a.cost - b.cost,
  );
  const seen = new Uint8Array(2 * table.size);

  while (round.size < roundSize(table) && round.added < wanted) {
    const visit = queue.pop();
    if (!visit) return;
    const { cost, index, own, afterLeaf } = visit;
    if (afterLeaf) {
      // The leaf becomes a link, so its position needs a new one.
      round.include(afterLeaf);
      round.include(table.key(index));
      continue;
    }
    if (seen[2 * index + Number(own)]) continue;
    seen[2 * index + Number(own)] = 1;

    const value = table.value(index)?.score ?? 0;
    const costAfter = (score = value): number =>
      cost + plyCost + Math.max(0, value - score) * (own ? OWN_LOSS_WEIGHT : 1);
    const { links, exits } = branchesOf(table, index);
    for (const { child } of links) {
      const reply = table.value(child);
      queue.push({ cost: costAfter(reply && -reply.score), index: child, own: !own });
    }
    const leaf = table.leaf(index);
    const exit = exits.find(({ move }) => move === leaf?.move);
    if (exit) queue.push({ cost: costAfter(leaf?.score), index, own, afterLeaf: exit.key });
    else if (exits.length > 0) round.include(table.key(index));
  }
}

/** The lines' first missing positions, and a leaf for each position on them that lacks one. */
function planLines(table: Table, round: Round, lines: readonly Key[][], wanted: number): void {
  const fresh = new Map<string, Key>();
  const known = new Set<number>();
  for (const key of lines.flat()) {
    const index = table.find(key);
    if (index !== undefined) known.add(index);
    else if (fresh.size < wanted) fresh.set(key.join(), key);
  }
  // With the later positions first, no search looks at a move that is about to become a link.
  const fullestFirst = [...fresh.values()].sort((a, b) => countEmpties(a) - countEmpties(b));
  for (const key of fullestFirst) round.include(key);
  for (const index of known) {
    const exits = branchesOf(table, index).exits.filter(({ key }) => !round.covers(key));
    const leaf = table.leaf(index);
    const keepsLeaf = exits.some(({ move }) => move === leaf?.move);
    if (exits.length > 0 && !keepsLeaf) round.include(table.key(index));
  }
}

function lacksLeaf(table: Table, index: number): boolean {
  return !table.leaf(index) && branchesOf(table, index).exits.length > 0;
}
