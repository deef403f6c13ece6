import type { Command } from 'commander';
import type { Review } from '../dist/analysis/index.js';
import { dataPath, flipline, jsonLines, median, sum } from './support/run.ts';

interface Options {
  games: string;
  threads: string;
  level?: string;
}

export function define(command: Command): void {
  command
    .description('time reviews of tournament games, beside a fresh search of each position')
    .option('--games <n>', 'games of 2025, evenly spaced', '10')
    .option('--threads <n>', 'threads', '2')
    .option('--level <level>', 'level, if not the default')
    .action(run);
}

async function run({ games, threads, level }: Options): Promise<void> {
  const files = ['WTH_2025.wtb', 'WTH.JOU', 'WTH.TRN'].map((name) => dataPath(`wthor/${name}`));
  const year = (await flipline(['convert', ...files, '--to', 'ggf'])).stdout.trimEnd().split('\n');
  const flags = ['--json', '--threads', threads, ...(level ? ['--level', level] : [])];
  const [reviews, searches]: number[][] = [[], []];
  for (let i = 0; i < Number(games); i++) {
    const input = year[Math.floor(((i + 0.5) * year.length) / Number(games))];
    const review = await flipline(['review', '-', ...flags], { input });
    const [{ moves }] = jsonLines<Review>(review);
    const positions = moves.map(({ position }) => `${position};`).join('\n');
    const search = await flipline(['analyze', '-', '--moves', 1, ...flags], { input: positions });
    reviews.push(review.seconds);
    searches.push(search.seconds);
    console.log(`Game ${i + 1}: ${review.seconds.toFixed(1)} s`);
  }
  const ratio = (sum(reviews) / sum(searches)).toFixed(2);
  console.log(
    `Median ${median(reviews).toFixed(1)} s, slowest ${Math.max(...reviews).toFixed(1)} s`,
  );
  console.log(`${ratio} times as long as finding only the best move of each position afresh`);
}
