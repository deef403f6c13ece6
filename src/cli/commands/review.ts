import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { makeReviewPage } from '../../analysis/report/review-page.ts';
import type { Review } from '../../analysis/review/types.ts';
import { readBookFile } from '../../book/read.node.ts';
import { SHIPPED_BOOK } from '../../book/shipped.ts';
import { type Entry, FormatError, withPlace } from '../../formats/errors.ts';
import type { GameRecord } from '../../formats/record.ts';
import { replaceFile } from '../../write.node.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, type Flags, integer, SEARCH_FLAGS, threadCount } from '../flags.ts';
import { lookAhead, readEntries } from '../input.ts';
import { job } from '../jobs/review.ts';
import { print, printJson, reportError, warn } from '../output.ts';
import { startProgress } from '../progress.ts';
import { makeReport } from '../reports/review.ts';
import { openRunner } from '../runner.ts';

interface ReviewFlags extends Flags {
  html?: string;
  exact?: number;
  xot?: boolean;
}

/** A page of this many games is about 100 MB, as much as a browser shows well. */
const MOST_ON_A_PAGE = 5000;

export function define(command: Command): void {
  command
    .description('score each move of a game beside the best one')
    .argument('<input...>', 'files or folders of games, - for standard input, or the text itself')
    .option('--html <file>', 'also write a page with a graph and a diagram of each mistake')
    .option('--exact <empties>', 'prove from this many empty squares (default: 20)', integer(0, 60))
    .option('--xot', 'skip the first eight moves, which were dealt')
    .option('--no-xot', 'review them even if the record says XOT');
  addFlags(command, ...SEARCH_FLAGS, 'redis', 'json').action(run);
}

async function run(inputs: string[], flags: ReviewFlags, command: Command): Promise<void> {
  const { html } = flags;
  const obstacle = html === undefined ? undefined : await obstacleTo(html, inputs);
  if (obstacle) command.error(`error: --html ${html}: ${obstacle}`);

  const page: Review[] = [];
  let count = 0;
  for await (const review of reviewAll(inputs, flags)) {
    await (flags.json ? printJson(review) : print((count > 0 ? '\n\n' : '') + makeReport(review)));
    if (++count <= MOST_ON_A_PAGE && html) page.push(review);
  }
  if (!html || page.length === 0) return;
  await replaceFile(html, makeReviewPage(page));
  if (count > page.length) reportError(`only the first ${page.length} games fit on a page`, html);
  else if (!flags.json) warn(`wrote ${html}`);
}

/** Why the page could not be written, found out before the long work and not after it. */
async function obstacleTo(path: string, inputs: readonly string[]): Promise<string | undefined> {
  const [page, ...sources] = await Promise.all(
    [path, ...inputs].map((name) => stat(name).catch(() => undefined)),
  );
  if (path === '' || page?.isDirectory()) return 'give the name of a file';
  if (page && sources.some((source) => source?.ino === page.ino && source.dev === page.dev)) {
    return 'that is one of the inputs, and would be lost';
  }
  await access(dirname(path), constants.W_OK);
  return undefined;
}

async function* reviewAll(inputs: string[], flags: ReviewFlags): AsyncGenerator<Review> {
  // Threads gain more from a game each than from sharing one, if there are games enough.
  const { entries, hasMany } = await lookAhead(readEntries(inputs), 2 * threadCount(flags));
  const files = { book: await bookBytes(flags) };
  const runner = await openRunner(job, flags, { files, split: hasMany });
  const progress = startProgress('Reviewing');
  const { level, depth, time, exact: exactEmpties } = flags;
  const toInput = (entry: Entry): Parameters<typeof job.run>[0] => {
    if (entry instanceof FormatError) throw entry;
    const { start, moves } = entry;
    return { start, moves, xot: flags.xot ?? entry.xot, level, depth, time, exactEmpties };
  };
  try {
    const outcomes = runner.run(entries, toInput, {
      signal: stopSignal(),
      onProgress: ({ move }, { place }) =>
        progress.update(0, `game ${place?.game ?? 1}, move ${move.number}`),
    });
    for await (const { item, output, error } of outcomes) {
      if (item instanceof FormatError) reportError(item);
      else if (error) reportError(withPlace(item.place, error.message));
      else yield withDetails(output, item);
    }
  } finally {
    progress.stop();
    await runner.close();
  }
}

function withDetails(review: Review, { black, white, date, event, result }: GameRecord): Review {
  return { ...review, black, white, date, event, result };
}

async function bookBytes({ book }: Flags): Promise<Uint8Array | undefined> {
  return book === false ? undefined : readBookFile(book ?? fileURLToPath(SHIPPED_BOOK));
}
