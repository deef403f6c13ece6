import type { Command } from 'commander';
import type { Summary } from '../dist/match/scorecard.js';
import { dataPath, flipline, jsonLines } from './support/run.ts';

interface Options {
  peer?: string;
  peerFolder: string;
  depth: number;
  games: number;
  seed: number;
}

/** As much as NTest takes at depth 12. */
const HASH_MEGABYTES = 4;

export function define(command: Command): void {
  command
    .description('play an NBoard engine at equal thinking time, on one thread and with no book')
    .option('--peer <command>', 'the command that starts it, such as "./ntest x"')
    .option('--peer-folder <folder>', 'the folder to start it in', '.')
    .option('--depth <plies>', 'its depth', Number, 12)
    .option('--games <n>', 'games to play', Number, 400)
    .option('--seed <n>', 'picks the XOT openings', Number, 1)
    .action(async ({ peer, peerFolder, depth, games, seed }: Options) => {
      if (!peer) return console.log('No --peer was given, so there is nobody to play.');
      const run = await flipline([
        ...['match', '--opponent', peer, '--opponent-folder', peerFolder, '--protocol', 'nboard'],
        ...['--opponent-depth', depth, '--games', games, '--seed', seed, '--json'],
        ...['--equal-time', '--threads', 1, '--no-book', '--hash', HASH_MEGABYTES],
        ...['--openings', dataPath('openings/xot-large.txt')],
      ]);
      report(jsonLines<Summary & { opponent: string }>(run)[games]);
    });
}

function report(result: Summary & { opponent: string }): void {
  const { opponent, wins, draws, losses, score, discs, seconds, opponentSeconds } = result;
  const [elo, low, high] = [result.elo, result.eloLow, result.eloHigh].map(Math.round);
  console.log(`against ${opponent}: ${wins} won, ${draws} drawn, ${losses} lost`);
  console.log(`score ${(score * 100).toFixed(1)}%, ${discs.toFixed(2)} discs a game`);
  console.log(`Elo ${elo} (95% interval ${low} to ${high})`);
  console.log(
    `thinking ${seconds.toFixed(1)} s against ${opponentSeconds.toFixed(1)} s ` +
      `(${(seconds / opponentSeconds).toFixed(3)} ×)`,
  );
  if (seconds > opponentSeconds) throw new Error('flipline thought longer, so this does not count');
}
