import { type Command, Option } from 'commander';
import crc32 from 'crc-32';
import { MAX_LEVEL, MIN_LEVEL } from '../../engine/levels.ts';
import { Replay } from '../../formats/record/replay.ts';
import { OUTPUT_FORMATS, type OutputFormat, WRITERS } from '../../formats/write.ts';
import { XOT_MOVES } from '../../rules/index.ts';
import { pluralize } from '../../words/count.ts';
import { addFlags } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { chosenFormat } from '../flags/output-format.ts';
import { print, warn } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import {
  type GenerateFlags,
  needsOpenings,
  playedGames,
  randomGames,
} from '../tasks/generating.ts';

/** Limits the memory, since a checksum of each game is kept to detect repeats. */
const MAX_GAMES = 10_000_000;
/** After this many repeats in a row, few other games are left. */
const MOST_REPEATS = { random: 100_000, played: 1000 };

export function define(command: Command): void {
  const to = new Option('--to <format>', 'the format to write (default: transcript)');
  command
    .description('write distinct games: of random moves, or of a level or a rating against itself')
    .requiredOption('--games <n>', 'how many', integer(1, MAX_GAMES))
    .option(
      '--level <level>',
      `play at this level, ${MIN_LEVEL} to ${MAX_LEVEL}`,
      integer(MIN_LEVEL, MAX_LEVEL),
    )
    .option('--empties <n>', 'stop each game at this many empty squares', integer(0, 60))
    .option('--seed <n>', 'repeat a run exactly', integer(0, 2 ** 32 - 1))
    .addOption(to.choices(OUTPUT_FORMATS));
  addFlags(command, 'rating', 'book', 'threads', 'hash', 'weights', 'json').action(run);
}

async function run(
  flags: GenerateFlags & { games: number; to?: OutputFormat },
  command: Command,
): Promise<void> {
  const format = chosenFormat(flags, command) ?? 'transcript';
  const { heading, make } = WRITERS[format];
  const isRandom = (flags.level ?? flags.rating) === undefined;
  const isDealt = needsOpenings(flags);
  const write = (moves: string): string => {
    if (moves && format === 'transcript') return moves;
    const xot = isDealt && moves.length >= 2 * XOT_MOVES;
    return make(new Replay().playTranscript(moves).record(xot ? { xot } : {}));
  };

  const progress = startProgress('Playing', flags.games);
  const seen = new Set<number>();
  let repeats = 0;
  if (heading) await print(heading);
  try {
    for await (const games of isRandom ? randomGames(flags) : playedGames(flags)) {
      const fresh = games.filter(
        (moves) => seen.size < flags.games && seen.size < seen.add(crc32.bstr(moves)).size,
      );
      repeats = fresh.length > 0 ? 0 : repeats + games.length;
      if (fresh.length > 0) await print(fresh.map(write).join('\n'));
      progress.update(seen.size);
      if (seen.size === flags.games) return;
      if (repeats >= MOST_REPEATS[isRandom ? 'random' : 'played']) break;
    }
  } finally {
    progress.stop();
  }
  warn(`found only ${pluralize(seen.size, 'distinct game')}: give fewer --empties for more`);
}
