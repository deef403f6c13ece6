import { backUp } from '../graph/back-up.ts';
import { branchesOf } from '../graph/branches.ts';
import { countEmpties, type Key } from '../graph/key.ts';
import { forEachIndex } from '../graph/pace.ts';
import type { Table } from '../graph/table.ts';
import { findDoubts } from './doubt.ts';
import type { Plays } from './plays.ts';
import { Round, roundSize, type Search } from './search.ts';

/** Lines of games are searched at least this many at a time, so that few leaves are found twice. */
const FEWEST_LINES = 64;
/** Growth loses few leaves. Where more than this share have only an estimate, an import brought them. */
const LOST_SHARE = 0.01;

interface GrowOptions {
  readonly search: Search;
  /** How many positions to add at most. */
  readonly positions?: number;
  readonly signal?: AbortSignal;
}

interface DoubtOptions extends GrowOptions {
  /** The positions whose values matter. */
  readonly plays: Plays;
  readonly plyCost?: number;
  /** How deep a search goes. The deeper, the fewer make a round. */
  readonly depth: number;
}

/**
 * Grows a book where its values could change: the leaves in most doubt become positions first.
 * Yields after each search; stop at any yield, then call `backUp`.
 */
export function growByDoubt(table: Table, options: DoubtOptions): AsyncGenerator<void> {
  return runRounds(table, options, (round, wanted) => {
    for (const { key, afterLeaf } of findDoubts(table, options.plays, options.plyCost)) {
      if (round.size >= roundSize(table, options.depth) || round.added >= wanted) return;
      if (afterLeaf) round.include(afterLeaf);
      // The leaf becomes a link, so its position needs a new one.
      round.include(key);
    }
  });
}

/**
 * Searches leaves again: those in most doubt first, to `depth` less a ply for each disc of their
 * cost. New scores change the costs, so this goes on until every leaf is deep enough. Yields as
 * `growByDoubt` does.
 */
export async function* deepen(table: Table, options: DoubtOptions): AsyncGenerator<void> {
  // Noted apart from the leaves, so that a search that answers with less depth is not asked for ever.
  const asked = new Uint8Array(table.size);
  await backUp(table, options.signal);
  yield* runRounds(table, { ...options, positions: Infinity }, (round) => {
    for (const doubt of findDoubts(table, options.plays, options.plyCost)) {
      if (round.size >= roundSize(table, options.depth)) return;
      const index = table.find(doubt.key);
      const depth = options.depth - Math.floor(doubt.cost);
      if (index === undefined || !doubt.afterLeaf) continue;
      if (depth <= Math.max(asked[index], doubt.depth)) continue;
      asked[index] = depth;
      round.include(doubt.key, depth);
    }
  });
}

/** Adds the positions of games, the most played first, and yields as `growByDoubt` does. */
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
 * Runs `growth`, then gives a new leaf to each position whose leaf a transposition made a link, now or
 * in a run that was cut short. An import's bare estimates are left alone: there may be millions.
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
  if (onlyEstimated.reduce((a, b) => a + b, 0) <= LOST_SHARE * table.size) onlyEstimated.fill(0);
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
