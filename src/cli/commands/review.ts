import { type Command, Option } from 'commander';
import { annotateGame } from '../../analysis/report/annotate.ts';
import { makeReviewPage } from '../../analysis/report/review-page.ts';
import type { Review } from '../../analysis/review/types.ts';
import { makeGames } from '../../formats/write.ts';
import { addFlags } from '../flags/flags.ts';
import { addFilterFlags, type FilterFlags, keepWanted } from '../flags/game-filters.ts';
import { print, reportError, warn } from '../output/output.ts';
import { HTML_PAGE, openOutput } from '../output/output-file.ts';
import { makeReviewReport } from '../reports/review.ts';
import { printAnswer, readRequests } from '../tasks/requests.ts';
import { addReviewFlags, type ReviewFlags, reviewAll } from '../tasks/reviewing.ts';

const ANNOTATED_FORMATS = ['pgn', 'sgf'] as const;

interface ReviewCommandFlags extends ReviewFlags, FilterFlags {
  to?: (typeof ANNOTATED_FORMATS)[number];
}

/** A page of this many games is about 100 MB, as much as a browser shows well. */
const MOST_ON_A_PAGE = 5000;

export function define(command: Command): void {
  command
    .description('score each move of a game beside the best one')
    .argument('<input...>', 'files or folders of games, - for standard input, or the text itself')
    .option('--html <file>', 'also write a page with a graph and a diagram of each mistake')
    .addOption(
      new Option('--to <format>', 'print the games, with verdicts and better lines')
        .choices(ANNOTATED_FORMATS)
        .conflicts('json'),
    );
  addFlags(addReviewFlags(addFilterFlags(command)), 'force', 'json').action(run);
}

async function run(inputs: string[], flags: ReviewCommandFlags, command: Command): Promise<void> {
  const html = await openOutput(command, 'html', HTML_PAGE, inputs);
  const page: Review[] = [];
  let count = 0;
  for await (const { record, review } of reviewAll(
    keepWanted(readRequests(inputs), flags),
    flags,
  )) {
    if (flags.to) await print(makeGames([annotateGame(record, review)], flags.to).slice(0, -1));
    else if (flags.json) await printAnswer(record.place, review);
    else await print((count > 0 ? '\n\n' : '') + makeReviewReport(review));
    if (++count <= MOST_ON_A_PAGE && html) page.push(review);
  }
  if (!html || page.length === 0) return;
  await html.write(makeReviewPage(page));
  if (count > page.length) {
    reportError(`only the first ${page.length} games fit on a page`, html.path);
  } else if (!flags.json) warn(`wrote ${html.path}`);
}
