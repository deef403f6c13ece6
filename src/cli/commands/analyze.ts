import { type Command, Option } from 'commander';
import { DEFAULT_LEVEL } from '../../engine/levels.ts';
import { type Entry, FormatError } from '../../formats/errors.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { MAX_RATING, MIN_RATING } from '../../people/ratings.ts';
import { Game } from '../../rules/index.ts';
import { scoreText } from '../../words/score.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, type Flags, SEARCH_FLAGS, threadCount } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { checkBookSize, openBook } from '../open/book.ts';
import { limitsOf } from '../open/player.ts';
import { openRunner } from '../open/runner.ts';
import { print } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { describeAnalysis, describeEvaluation } from '../reports/analysis.ts';
import { createAnalysisJob } from '../tasks/analyzing.ts';
import { lookAhead, printAnswer, readRequests, refuse } from '../tasks/requests.ts';

interface AnalyzeFlags extends Flags {
  moves?: number | 'all';
}

/** Up to this depth or level a search is too short for threads to share. */
const DEEPEST_ON_ONE_THREAD = 8;

export function define(command: Command): void {
  const depth = new Option(
    '--depth <plies>',
    'search exactly this deep; 0 gives the evaluation alone',
  );
  command
    .description('score the moves of each position')
    .argument('<input...>', 'a position, a game, a file of them, or - for standard input')
    .option(
      '--rating <rating>',
      'add how likely a person of this rating is to play each move',
      integer(MIN_RATING, MAX_RATING),
    )
    .option('--moves <n|all>', 'score only the best n moves (default: all)', (text) =>
      text.toLowerCase() === 'all' ? 'all' : integer(1)(text),
    )
    .addOption(depth.argParser(integer(0, 60)));
  addFlags(command, ...SEARCH_FLAGS.filter((name) => name !== 'depth'), 'json').action(run);
}

async function run(inputs: string[], flags: AnalyzeFlags): Promise<void> {
  const job = createAnalysisJob(await openBook(flags), { ...limitsOf(flags), moves: flags.moves });
  const { entries, hasMany, isOpen } = await lookAhead(
    readRequests(inputs),
    2 * threadCount(flags),
  );
  const isShort = (flags.depth ?? flags.level ?? DEFAULT_LEVEL) <= DEEPEST_ON_ONE_THREAD;
  // Against the clock, a search that has all the threads gets deeper.
  const split = isShort ? hasMany || isOpen : hasMany && flags.time === undefined;
  const runner = await openRunner(job, flags, { split });
  const progress = startProgress('Searching');
  const toInput = (entry: Entry): GameRecord => {
    if (entry instanceof FormatError) throw entry;
    checkBookSize(flags, entry.size);
    return entry;
  };
  let gap = '';
  try {
    const outcomes = runner.run(entries, toInput, {
      signal: stopSignal(),
      onProgress: ({ moves: [best], depth }) =>
        progress.update(0, `depth ${depth}${best ? `, ${best.move} ${scoreText(best)}` : ''}`),
    });
    for await (const { item, output, error } of outcomes) {
      if (error) await refuse(item, error, flags.json);
      else if (flags.json) await printAnswer(item.place, output);
      else {
        const game = new Game(output.position);
        await print(
          gap +
            ('score' in output ? describeEvaluation(game, output) : describeAnalysis(game, output)),
        );
        gap = '\n';
      }
    }
  } finally {
    progress.stop();
    await runner.close();
  }
}
