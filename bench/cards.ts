import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  type Card,
  cardsOfReview,
  dueCards,
  findDepartures,
  makeRepertoire,
  mergeRepertoire,
  reviewGame,
  type Schedule,
  scheduleCard,
} from '../dist/analysis/index.js';
import { createEngine } from '../dist/engine/index.node.js';
import {
  addPath,
  EMPTY_TREE,
  type GameRecord,
  toRecord,
  treeToRecord,
} from '../dist/formats/index.js';
import { Game } from '../dist/rules/index.js';
import { createRandom, drawOne, type Random } from '../dist/rules/random.js';
import { launchChromium } from './support/chromium.ts';
import { serveIsolated } from './support/engine-page.ts';
import { readTournamentGames, spread } from './support/games.ts';
import { ROOT, startCpuClock, tempFolder } from './support/run.ts';
import { median } from './support/statistics.ts';
import { watchTasks } from './support/tasks.ts';

const CARDS = 10_000;
const ROUNDS = 15;
const DAY_MS = 86_400_000;
const REPERTOIRE_LINES = 500;
const LINE_MOVES = 18;

const today = new Date().toLocaleDateString('sv');

export function define(command: Command): void {
  command
    .description("today's cards out of 10,000, and a large repertoire against WTHOR")
    .option('--no-page', 'leaves out the app, for which some 700 games are reviewed first')
    .action(async ({ page }: { page: boolean }) => {
      await measureAgenda();
      const masters = await readTournamentGames(1977, 2025);
      const repertoire = repertoireFrom(masters);
      measureRepertoire(repertoire, masters);
      if (page) await measurePage(repertoire);
    });
}

/** The median of some runs, in milliseconds of CPU. */
function cpuTime(work: () => unknown, rounds = ROUNDS): number {
  const times = Array.from({ length: rounds }, () => {
    const clock = startCpuClock();
    work();
    return 1000 * clock();
  });
  return median(times);
}

/** Four cards in five were answered once, on one of the last six days. */
async function schedulesFor(cards: Card[], random: Random): Promise<Map<string, Schedule>> {
  const schedules = new Map<string, Schedule>();
  for (const { id } of cards.filter(() => random() < 0.8)) {
    const day = new Date(Date.parse(today) - Math.ceil(6 * random()) * DAY_MS)
      .toJSON()
      .slice(0, 10);
    schedules.set(id, await scheduleCard(undefined, random() < 0.7, day));
  }
  return schedules;
}

async function measureAgenda(): Promise<void> {
  const random = createRandom(1);
  const position = (): string =>
    Array.from({ length: 64 }, () => 'XO-'[Math.floor(3 * random())]).join('');
  const cards = Array.from({ length: 10 * CARDS }, () => ({
    id: `${position()} X`,
    priority: random(),
  }));
  const all = await schedulesFor(cards, random);
  let last: { time: number; floor: number } | undefined;
  for (const count of [CARDS / 10, CARDS, 10 * CARDS]) {
    // Each size goes through the same cards, cut into decks, so that none has a warmer cache.
    const decks = Array.from({ length: cards.length / count }, (_, index) => {
      const deck = cards.slice(index * count, (index + 1) * count);
      const known = deck.filter(({ id }) => all.has(id));
      return { deck, schedules: new Map(known.map(({ id }) => [id, all.get(id) as Schedule])) };
    });
    const each = (work: (one: (typeof decks)[number]) => unknown): number =>
      cpuTime(() => decks.map(work)) / decks.length;
    const time = each(({ deck, schedules }) => dueCards(deck, schedules, today).done);
    const floor = each(({ deck }) => new Set(deck.map(({ id }) => id)).size);
    const growth = last
      ? `, ${(time / last.time).toFixed(1)} times as long (a Set of the ids: ${(floor / last.floor).toFixed(1)} times)`
      : '';
    console.log(`today's cards out of ${count}: ${time.toFixed(2)} ms of CPU${growth}`);
    last = { time, floor };
  }
}

function repertoireFrom(masters: GameRecord[]): GameRecord {
  const lines = spread(masters, REPERTOIRE_LINES).map(({ moves }) =>
    addPath(EMPTY_TREE, moves.slice(0, 2 * LINE_MOVES).match(/../g) ?? []),
  );
  return treeToRecord(mergeRepertoire(EMPTY_TREE, lines));
}

function measureRepertoire(record: GameRecord, masters: GameRecord[]): void {
  const repertoire = makeRepertoire(record);
  const making = cpuTime(() => makeRepertoire(record), 3);
  console.log(`a repertoire of ${repertoire.size} positions: ${making.toFixed(0)} ms of CPU`);
  for (const games of [spread(masters, masters.length / 10), masters]) {
    const time = cpuTime(() => findDepartures(repertoire, games), 3);
    console.log(`where ${games.length} games left it: ${time.toFixed(0)} ms of CPU`);
  }
}

/** A backup of random games with their reviews, which hold enough mistakes for the cards. */
async function makeBackup(repertoire: GameRecord): Promise<string> {
  const random = createRandom(2);
  const engine = await createEngine({ threads: 1, hash: 1 });
  const games: object[] = [];
  const items: object[] = [];
  const cards: Card[] = [];
  const keep = (kind: string, id: string, value: object): number =>
    items.push({ kind, id, changed: 1, value });
  while (cards.length < CARDS) {
    const game = new Game();
    while (!game.isOver) game.play(drawOne(game.legalMoves(), random));
    const review = await reviewGame(engine, game, { depth: 1 });
    const id = `game ${games.length}`;
    games.push({ id, number: games.length + 1, record: toRecord(game, { black: 'Me' }) });
    keep('reviews', id, { version: 1, level: 1, book: false, review });
    keep('review-summaries', id, { moves: game.transcript, level: 1, black: 0, white: 0 });
    cards.push(...cardsOfReview(review, 'black'));
  }
  await engine.close();
  for (const [id, schedule] of await schedulesFor(cards, random))
    keep('mistake-schedules', id, schedule);
  keep('studies', 'repertoire black', { name: '', record: repertoire, changed: 1 });
  console.log(`${cards.length} cards from ${games.length} games`);

  const rows = [{ id: 'mine', source: 'mine', own: true, added: 1, games }, ...items];
  const header = { fliplineBackup: 2, lines: rows.length + 1, settings: { 'my-names': ['Me'] } };
  const path = join(tempFolder(), 'backup.jsonl');
  writeFileSync(path, [header, ...rows].map((row) => JSON.stringify(row)).join('\n'));
  return path;
}

async function measurePage(repertoire: GameRecord): Promise<void> {
  const backup = await makeBackup(repertoire);
  const { url, server } = await serveIsolated(join(ROOT, 'dist/web'));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ locale: 'en', serviceWorkers: 'block' });
    page.setDefaultTimeout(0);
    const button = (name: string): Promise<void> =>
      page.getByRole('button', { name, exact: true }).click();
    await page.goto(`${url}#/games`);
    await page.locator('input[type=file]').first().setInputFiles(backup);
    await page.getByText('Backup restored').waitFor();

    await watchTasks(browser, 'filling the deck from the reviews', async () => {
      await page.goto(`${url}#/practise`);
      await page.locator('[aria-busy=false]').waitFor();
    });

    await page.evaluate('sessionStorage.clear()');
    await page.goto(`${url}#/play`);
    await page.reload();
    await page.locator('.engine-status.ready').waitFor();
    await watchTasks(browser, 'the first card after a reload', async () => {
      await page.goto(`${url}#/practise`);
      await page.getByText('cards left today').waitFor();
    });

    await watchTasks(browser, 'five cards', async () => {
      for (let count = 0; count < 5; count++) {
        await button('Hint');
        await page.getByRole('grid').getByLabel('Hint').click();
        await button('Next');
      }
    });

    await watchTasks(browser, "the repertoire's findings", async () => {
      await page.goto(`${url}#/practise/repertoire`);
      await page.locator('.findings summary').first().waitFor();
      await page.getByText(/^Checked \d{3}/).waitFor();
    });
  } finally {
    await browser.close();
    server.close();
  }
}
