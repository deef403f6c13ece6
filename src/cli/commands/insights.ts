import type { Command } from 'commander';
import { findInsights } from '../../analysis/coach/insights/insights.ts';
import { isReview } from '../../analysis/coach/insights/own-game.ts';
import { GameSelector } from '../../analysis/explorer/game-filter.ts';
import { spellingsOfPlayer } from '../../analysis/identity/names.ts';
import { makeInsightsPage } from '../../analysis/report/insights-page.ts';
import type { Review } from '../../analysis/review/types.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { makeCount } from '../../words/count.ts';
import { addFlags } from '../flags/flags.ts';
import { addFilterFlags, type FilterFlags, filterOf } from '../flags/game-filters.ts';
import { readGamesAndReviews } from '../input/read-reviews.ts';
import { openBook } from '../open/book.ts';
import { print, printJson, reportError, warn } from '../output/output.ts';
import { HTML_PAGE, openOutput } from '../output/output-file.ts';
import { makeInsightsReport } from '../reports/insights.ts';
import { addReviewFlags, type ReviewFlags, reviewAll } from '../tasks/reviewing.ts';

interface InsightsFlags extends ReviewFlags, FilterFlags {
  review: boolean;
}

type Source = GameRecord | Review;

/** From this many games, reviewing takes minutes. */
const MANY_GAMES = 50;

export function define(command: Command): void {
  command
    .description("show a player's results, losses and repeated mistakes over many games")
    .argument(
      '<input...>',
      'files or folders of games or of `review --json`, or - for standard input',
    )
    .option('--html <file>', 'also write a page with charts and diagrams')
    .option('--no-review', 'review nothing: results and openings alone, at once');
  addFilterFlags(command, 'the player to report on (required)');
  addFlags(addReviewFlags(command), 'force', 'json').action(run);
}

async function run(inputs: string[], flags: InsightsFlags, command: Command): Promise<void> {
  const player = flags.player ?? flags.black ?? flags.white;
  if (!player?.trim()) command.error('error: name the player, with --player');
  const html = await openOutput(command, 'html', HTML_PAGE, inputs);
  const { games, names } = await readPlayersGames(inputs, player, flags);
  if (games.length === 0) {
    if (names.length > 0) reportError(`no game of ${names[0]} passes the filters`);
    return;
  }
  const book = flags.review ? undefined : await openBook(flags);
  const sources = flags.review ? await withReviews(games, flags) : withXot(games, flags);
  const insights = findInsights(sources, { player: names, book });
  await html?.write(makeInsightsPage(insights));
  await (flags.json ? printJson(insights) : print(makeInsightsReport(insights)));
  if (html && !flags.json) warn(`wrote ${html.path}`);
}

/** Keeps no more of an archive than the games that may be the player's, and the others' names. */
async function readPlayersGames(
  inputs: string[],
  player: string,
  flags: FilterFlags,
): Promise<{ games: Source[]; names: string[] }> {
  const selector = new GameSelector(filterOf(flags));
  const known = new Set<string | null>();
  const candidates: Source[] = [];
  const source = readGamesAndReviews(inputs, (game) => {
    known.add(game.black).add(game.white);
    selector.see(game);
    return selector.keeps(game);
  });
  for await (const game of source) candidates.push(game);
  // With no game read at all, the readers have said why.
  const names = known.size === 0 ? [] : spellingsOfPlayer([player], known);
  return { games: candidates.filter((game) => selector.keeps(game)), names };
}

function withXot(games: readonly Source[], { xot }: ReviewFlags): Source[] {
  if (xot === undefined) return [...games];
  return games.map((game) => (isReview(game) ? game : { ...game, xot: xot || undefined }));
}

async function withReviews(games: readonly Source[], flags: ReviewFlags): Promise<Source[]> {
  const records = games.filter((game): game is GameRecord => !isReview(game));
  if (records.length === 0) return [...games];
  if (records.length >= MANY_GAMES && flags.level === undefined) {
    warn(`reviewing ${makeCount(records.length)} games; --level 8 or --no-review is quicker`);
  }
  async function* entries(): AsyncGenerator<GameRecord> {
    yield* records;
  }
  const reviews = new Map<Source, Review>();
  for await (const { record, review } of reviewAll(
    entries(),
    { ...flags, json: false },
    records.length,
  )) {
    reviews.set(record, review);
  }
  return games.map((game) => reviews.get(game) ?? game);
}
