// Reviews many games, here or on other machines, for the commands that need that.

import type { Command } from 'commander';
import { createReviewJob, type ReviewInput } from '../../analysis/review/job.node.ts';
import type { Review } from '../../analysis/review/types.ts';
import { Book } from '../../book/book.ts';
import { type Entry, FormatError } from '../../formats/errors.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, type Flags, SEARCH_FLAGS, threadCount } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { checkBookSize, readBookBytes } from '../open/book.ts';
import { openRunner } from '../open/runner.ts';
import { startProgress } from '../output/progress.ts';
import { lookAhead, refuse } from './requests.ts';

export interface ReviewFlags extends Flags {
  exact?: number;
  xot?: boolean;
}

export function addReviewFlags(command: Command): Command {
  command
    .option('--exact <empties>', 'prove from this many empty squares (default: 20)', integer(0, 60))
    .option('--xot', 'skip the first eight moves, which were dealt')
    .option('--no-xot', 'review them even if the record says XOT');
  return addFlags(command, ...SEARCH_FLAGS, 'redis');
}

/** Each game with its review, in order. A bad one is reported, and left out. `total` is for the progress bar. */
export async function* reviewAll(
  source: AsyncGenerator<Entry>,
  flags: ReviewFlags,
  total?: number,
): AsyncGenerator<{ record: GameRecord; review: Review }> {
  // With enough games, it is faster to give each thread a game than to share each search.
  const { entries, hasMany } = await lookAhead(source, 2 * threadCount(flags));
  const files = { book: await readBookBytes(flags) };
  const runner = await openRunner(createReviewJob(Book.decode), flags, { files, split: hasMany });
  const progress = startProgress('Reviewing');
  const { level, depth, time, exact: exactEmpties } = flags;
  const toInput = (entry: Entry): ReviewInput => {
    if (entry instanceof FormatError) throw entry;
    checkBookSize(flags, entry.size);
    const { start, moves } = entry;
    return { start, moves, xot: flags.xot ?? entry.xot, level, depth, time, exactEmpties };
  };
  let done = 0;
  try {
    const outcomes = runner.run(entries, toInput, {
      signal: stopSignal(),
      onProgress: ({ move }) =>
        progress.update(0, `game ${done + 1}${total ? ` of ${total}` : ''}, move ${move.number}`),
    });
    for await (const { item, output, error } of outcomes) {
      done++;
      if (error) await refuse(item, error, flags.json);
      else if (!(item instanceof FormatError))
        yield { record: item, review: withDetails(output, item) };
    }
  } finally {
    progress.stop();
    await runner.close();
  }
}

function withDetails(review: Review, { black, white, date, event, result }: GameRecord): Review {
  return { ...review, black, white, date, event, result };
}
