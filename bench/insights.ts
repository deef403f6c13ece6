import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { findInsights, type Review, reviewGame } from '../dist/analysis/index.js';
import { loadBook } from '../dist/book/index.node.js';
import { createEngine } from '../dist/engine/index.node.js';
import type { GameRecord } from '../dist/formats/index.js';
import { readTournamentGames } from './support/games.ts';
import { dataPath, flipline, startCpuClock, tempFolder } from './support/run.ts';

export function define(command: Command): void {
  command
    .description('time insights over many reviews, and over WTHOR for its most prolific player')
    .option('--reviews <n>', "that player's games to review, at a low level", Number, 1000)
    .action(async ({ reviews: count }: { reviews: number }) => {
      const archive = await readTournamentGames(1977, 2025);
      const player = mostProlific(archive);
      const book = await loadBook();
      const prepared = cpuSeconds(() => findInsights(archive, { player, book }));
      console.log(`${player}'s openings out of ${archive.length} games: ${prepared.toFixed(2)} s`);
      await timeCommand('from the files', [dataPath('wthor'), '--player', player, '--no-review']);

      const own = archive.filter(({ black, white }) => black === player || white === player);
      const reviews = await reviewQuickly(own.slice(-count));
      const once = cpuSeconds(() => findInsights(reviews, { player }));
      const tenfold = Array.from({ length: 10 }, () => reviews).flat();
      const growth = cpuSeconds(() => findInsights(tenfold, { player })) / once;
      console.log(
        `${reviews.length} reviews: ${once.toFixed(2)} s; ten times as many: ${growth.toFixed(1)} times that`,
      );
      const file = join(tempFolder(), 'reviews.jsonl');
      writeFileSync(file, reviews.map((review) => JSON.stringify(review)).join('\n'));
      await timeCommand('from the output of review', [file, '--player', player]);
    });
}

function mostProlific(games: readonly GameRecord[]): string {
  const counts = new Map<string, number>();
  for (const name of games.flatMap(({ black, white }) => [black ?? '', white ?? ''])) {
    // The archive writes a program's author in brackets.
    if (/^\w[^(]*$/.test(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

async function reviewQuickly(games: readonly GameRecord[]): Promise<Review[]> {
  const engine = await createEngine({ threads: 1, hash: 1 });
  const reviews: Review[] = [];
  for (const game of games)
    reviews.push(await reviewGame(engine, game, { level: 2, exactEmpties: 10 }));
  await engine.close();
  return reviews;
}

function cpuSeconds(work: () => void): number {
  const clock = startCpuClock();
  work();
  return clock();
}

async function timeCommand(label: string, args: string[]): Promise<void> {
  const run = await flipline(['insights', ...args, '--json']);
  console.log(
    `  The command, ${label}: ${run.cpuSeconds.toFixed(2)} s, ${run.peakMegabytes.toFixed(0)} MB`,
  );
}
