import { type Command, InvalidArgumentError, Option } from 'commander';
import { BookStore } from '../../../book/file/store.node.ts';
import { backUp } from '../../../book/graph/back-up.ts';
import type { Table } from '../../../book/graph/table.ts';
import { DEFAULT_PLY_COST } from '../../../book/growth/doubt.ts';
import {
  deepen,
  growAlongGames,
  growByDoubt,
  replacingLostLeaves,
} from '../../../book/growth/grow.ts';
import { DEFAULT_PLIES, Plays } from '../../../book/growth/plays.ts';
import type { Search } from '../../../book/growth/search.ts';
import { DEFAULT_LEVEL } from '../../../engine/levels.ts';
import { Game } from '../../../rules/index.ts';
import { makeCount, pluralize } from '../../../words/count.ts';
import { stopSignal } from '../../exit.ts';
import { addFlags } from '../../flags/flags.ts';
import { integer, positiveNumber } from '../../flags/numbers.ts';
import { print, printable, printJson, warn } from '../../output/output.ts';
import { startProgress } from '../../output/progress.ts';
import { LEAF_FLAGS, withSearch } from './search.ts';
import { type BookFlags, bookToWrite, readBookGames } from './source.ts';

interface GrowFlags extends BookFlags {
  positions?: number;
  minutes?: number;
  from?: string[];
  plyCost: number;
  games?: string[];
  plies?: number;
  deepen?: number;
}

/** Twenty days. A timer cannot be set much further ahead. */
const MAX_MINUTES = 28_800;

// The wait between saves doubles from the first to the longest, so that a place that cannot be
// written is found out early. A large book is saved less often, to keep saving a small share.
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
const WAIT_PER_SAVE_TIME = 10;

export function defineGrow(command: Command): void {
  command
    .description(
      'add positions where a book is in most doubt, until a limit or Ctrl-C; run it again to go on',
    )
    .addOption(bookToWrite())
    .option('--positions <n>', 'stop after adding this many', integer(0))
    .option('--minutes <n>', 'stop after this long', readMinutes)
    .option('--from <input...>', 'the positions whose values matter (default: the start)')
    .option(
      '--ply-cost <discs>',
      'higher gives a wider book, lower a deeper one',
      positiveNumber,
      DEFAULT_PLY_COST,
    )
    .addOption(
      new Option(
        '--games <input...>',
        "add these games' positions, the most played first",
      ).conflicts(['from', 'plyCost']),
    )
    .option(
      '--plies <n>',
      `how many moves of each game count (default: ${DEFAULT_PLIES} of --games, the last of --from)`,
      integer(1, 60),
    )
    .option(
      '--deepen <depth>',
      'then search the leaves in most doubt again, to this depth at most',
      integer(1, 60),
    );
  addFlags(command, ...LEAF_FLAGS, 'json').action(run);
}

async function run(flags: GrowFlags, command: Command): Promise<void> {
  if (flags.plies && !flags.games && !flags.from) {
    command.error('error: --plies goes with --games or --from');
  }
  if (flags.deepen && !flags.games && flags.positions === undefined) {
    command.error('error: --deepen starts when growth ends, so give --positions, which may be 0');
  }
  const store = await BookStore.open(flags.book);
  const { table } = store;
  const [sizeBefore, started] = [table.size, performance.now()];
  const signal = endOfGrowth(flags.minutes);
  const progress = startProgress('Growing', flags.positions);
  const status = (): string => pluralize(table.size, 'position');
  const saver = new Saver(store);
  let searches = 0;

  try {
    await withSearch(flags, signal, async (search) => {
      for await (const _ of growth(table, { ...flags, search, signal })) {
        searches++;
        progress.update(
          table.size - sizeBefore,
          `${status()}, ${pluralize(searches, 'search', 'searches')}`,
        );
        if (!saver.isDue) continue;
        await saver.save();
        if (!process.stderr.isTTY) warn(`saved ${status()}`);
      }
    });
  } catch (error) {
    if (!(signal.aborted && (error as Error).name === 'AbortError')) throw error;
  } finally {
    progress.stop();
    // Whatever ended the growth, the searches that were finished are kept.
    if (searches > 0 || table.size > sizeBefore) await saver.save();
  }

  const added = table.size - sizeBefore;
  const seconds = Math.round(performance.now() - started) / 1000;
  if (flags.json) return printJson({ positions: table.size, added, searches, seconds });
  const work = `${pluralize(searches, 'search', 'searches')} in ${seconds.toFixed(1)} s`;
  await print(`${printable(flags.book)} has ${status()}: ${makeCount(added)} new, from ${work}.`);
}

async function* growth(
  table: Table,
  flags: GrowFlags & { search: Search; signal: AbortSignal },
): AsyncGenerator<void> {
  const plays = await countPlays(flags);
  const options = { ...flags, plays, depth: flags.depth ?? flags.level ?? DEFAULT_LEVEL };
  const adding = flags.games ? growAlongGames(table, plays, options) : growByDoubt(table, options);
  yield* replacingLostLeaves(table, adding, options);
  if (flags.deepen) yield* deepen(table, { ...options, depth: flags.deepen });
}

async function countPlays(flags: GrowFlags & { signal: AbortSignal }): Promise<Plays> {
  const { games, from, plies, signal } = flags;
  const inputs = games ?? from;
  const plays = new Plays();
  if (!inputs) return plays.add(new Game());
  for await (const game of readBookGames(inputs, flags)) {
    signal.throwIfAborted();
    plays.add(games || plies ? game : new Game(game.position), plies);
  }
  return plays;
}

/** Fires on Ctrl-C, or when the time is up. */
function endOfGrowth(minutes: number | undefined): AbortSignal {
  if (minutes === undefined) return stopSignal();
  const timeUp = new AbortController();
  setTimeout(() => timeUp.abort(), minutes * 60_000).unref();
  return AbortSignal.any([stopSignal(), timeUp.signal]);
}

/** Saves a growing book often enough that a kill loses little. */
class Saver {
  readonly #store: BookStore;
  #wait = FIRST_WAIT_MS;
  #due = performance.now() + FIRST_WAIT_MS;

  constructor(store: BookStore) {
    this.#store = store;
  }

  get isDue(): boolean {
    return performance.now() >= this.#due;
  }

  async save(): Promise<void> {
    const started = performance.now();
    await backUp(this.#store.table);
    await this.#store.save();
    const ended = performance.now();
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT_MS);
    this.#due = ended + Math.max(this.#wait, WAIT_PER_SAVE_TIME * (ended - started));
  }
}

function readMinutes(text: string): number {
  const minutes = positiveNumber(text);
  if (minutes <= MAX_MINUTES) return minutes;
  throw new InvalidArgumentError(`Give at most ${MAX_MINUTES}, or leave it out for no limit.`);
}
