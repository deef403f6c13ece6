import type { Command } from 'commander';
import { Explorer } from '../../analysis/explorer/explore.ts';
import { toGame } from '../../formats/record/record.ts';
import { Game } from '../../rules/index.ts';
import { makeCount } from '../../words/count.ts';
import { addFlags, type Flags } from '../flags/flags.ts';
import {
  addFilterFlags,
  type FilterFlags,
  filterOf,
  warnOfUnknownPlayer,
} from '../flags/game-filters.ts';
import { integer } from '../flags/numbers.ts';
import { readGames, readOneGame } from '../input/input.ts';
import { print, printJson } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { describeExploration } from '../reports/explore.ts';

interface ExploreFlags extends Flags, FilterFlags {
  games: string[];
  list?: number;
}

const GAMES_PER_UPDATE = 4096;
export function define(command: Command): void {
  command
    .description('show what was played in a position, and with what results')
    .argument('[position]', 'a position, or a game that leads to it (default: the start)')
    .requiredOption('--games <input...>', 'files or folders of games, or - for standard input')
    .option('--list <n>', 'how many of the games to list (default: 10)', integer(0));
  addFlags(addFilterFlags(command), 'json').action(run);
}

async function run(position: string | undefined, flags: ExploreFlags): Promise<void> {
  const game = position === undefined ? new Game() : toGame(await readOneGame(position));
  const explorer = new Explorer(game, { ...filterOf(flags), list: flags.list });
  const progress = startProgress('Reading');
  const names = new Set<string | null>();
  let read = 0;
  const games = readGames(flags.games, (details) => {
    names.add(details.black).add(details.white);
    if (++read % GAMES_PER_UPDATE === 0) progress.update(0, `${makeCount(read)} games`);
    return explorer.wants(details);
  });
  try {
    for await (const record of games) explorer.add(record);
  } finally {
    progress.stop();
  }
  const exploration = explorer.result();
  if (exploration.games === 0 && read > 0) warnOfUnknownPlayer(flags, names);
  await (flags.json
    ? printJson(exploration)
    : print(describeExploration(game, exploration, read, flags.player)));
}
