import { type Command, InvalidArgumentError } from 'commander';
import { Game } from '../dist/index.js';
import { dataPath, flipline, type Run } from './support/run.ts';

const FORMATS = ['transcript', 'ggf', 'pgn', 'sgf', 'obf', 'csv', 'json'];
const TIGER = 'f5d6c3d3c4';

export function define(command: Command): void {
  command
    .description('time convert and explore over the WTHOR archive, beside a plain replay of it')
    .option('--times <n>', 'then give it this many times over, to see the growth', parseTimes, 10)
    .action(async ({ times }: { times: number }) => {
      const archive = dataPath('wthor');
      const convert = (to: string, copies = 1): Promise<Run> =>
        flipline(['convert', ...Array(copies).fill(archive), '--to', to]);
      const explore = (copies = 1): Promise<Run> =>
        flipline(['explore', TIGER, '--json', '--games', ...Array(copies).fill(archive)]);

      const converted = await convert(FORMATS[0]);
      const games = converted.stdout.trimEnd().split('\n');
      const start = performance.now();
      for (const moves of games) Game.fromTranscript(moves);
      const replay = (performance.now() - start) / 1000;
      console.log(`${games.length} games, replayed with Game in ${replay.toFixed(1)} s`);

      report('convert --to transcript', converted, replay, 'the replay');
      for (const to of FORMATS.slice(1)) {
        report(`convert --to ${to}`, await convert(to), replay, 'the replay');
      }
      const explored = await explore();
      report('explore', explored, replay, 'the replay');
      if (times === 1) return;
      report(
        `convert, ${times} archives`,
        await convert(FORMATS[0], times),
        converted.seconds,
        'one',
      );
      report(`explore, ${times} archives`, await explore(times), explored.seconds, 'one');
    });
}

function parseTimes(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, at least 1.');
}

function report(label: string, run: Run, baseline: number, name: string): void {
  const ratio = `${(run.seconds / baseline).toFixed(2)} times ${name}`;
  console.log(
    `${label}: ${run.seconds.toFixed(1)} s, ${ratio}, ${run.peakMegabytes.toFixed(0)} MB`,
  );
}
