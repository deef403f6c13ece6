// The flags that pick some of a collection's games, for every command that reads one.

import { type Command, InvalidArgumentError } from 'commander';
import { type GameFilter, GameSelector } from '../../analysis/explorer/game-filter.ts';
import { matchNames, unknownPlayer } from '../../analysis/identity/names.ts';
import { type Entry, FormatError } from '../../formats/errors.ts';
import { warn } from '../output/output.ts';

type Years = Pick<GameFilter, 'from' | 'to'>;

export interface FilterFlags extends Pick<GameFilter, 'player' | 'black' | 'white'> {
  year?: Years;
}

export function addFilterFlags(command: Command, player = 'only games of this player'): Command {
  return command
    .option('--player <name>', player)
    .option('--black <name>', 'only games with this player as Black')
    .option('--white <name>', 'only games with this player as White')
    .option('--year <years>', 'only games of 2019, 2010-2019, 2010- or -2019', parseYears);
}

export function filterOf({ player, black, white, year }: FilterFlags): GameFilter {
  return { player, black, white, ...year };
}

/** The games that the flags ask for. Errors pass through. If no game is wanted, it says so. */
export async function* keepWanted<Item extends Entry>(
  entries: AsyncIterable<Item>,
  flags: FilterFlags,
): AsyncGenerator<Item> {
  const selector = new GameSelector(filterOf(flags));
  const names = new Set<string | null>();
  let kept = 0;
  // A game of "Ann Lee" waits, since a later one may show that `--player lee` means "Lee".
  let waiting: Item[] = [];
  for await (const entry of entries) {
    if (entry instanceof FormatError) {
      yield entry;
      continue;
    }
    if (selector.see(entry)) waiting = [];
    if (kept === 0) names.add(entry.black).add(entry.white);
    if (!selector.keeps(entry)) continue;
    if (selector.isSettled) {
      kept++;
      yield entry;
    } else waiting.push(entry);
  }
  kept += waiting.length;
  yield* waiting;
  if (kept === 0 && names.size > 0 && !warnOfUnknownPlayer(flags, names)) {
    warn('no game passes the filters');
  }
}

/** Tells, if a name in the flags is not among `names`, which of them are nearest. */
export function warnOfUnknownPlayer(flags: FilterFlags, names: Iterable<string | null>): boolean {
  const known = [...names].filter((name) => name !== null);
  const unknown = [flags.player, flags.black, flags.white].find(
    (query) => query?.trim() && matchNames(query, known).length === 0,
  );
  if (unknown !== undefined) warn(unknownPlayer(unknown, known).message);
  return unknown !== undefined;
}

function parseYears(text: string): Years {
  const [, first, range, last] = /^(\d{4})?\s*(-|–|\.\.)?\s*(\d{4})?$/.exec(text.trim()) ?? [];
  const [from, to] = [first, range ? last : first].map((year) => (year ? Number(year) : undefined));
  if ((from ?? to) !== undefined && (range || !last) && (from ?? 0) <= (to ?? Infinity)) {
    return { from, to };
  }
  throw new InvalidArgumentError('Give a year or a rising range, such as 2019 or 2010-2019.');
}
