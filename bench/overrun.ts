import type { Command } from 'commander';
import { join } from 'shlex';
import { connectGtp } from '../dist/protocols/gtp-client.js';
import { startProcess } from '../dist/protocols/process.node.js';
import { Game, PASS } from '../dist/rules/index.js';
import { createRandom, drawOne } from '../dist/rules/random.js';
import { PROGRAM } from './support/run.ts';
import { median } from './support/statistics.ts';

/** Seconds for a move, and how many games to play at that pace. */
const PACES = [
  { time: 0.01, games: 10 },
  { time: 0.1, games: 3 },
  { time: 0.5, games: 1 },
];
/** A move may overrun by this share of its time, or by this many seconds if that is more. */
const ALLOWED = { share: 0.1, seconds: 0.02 };
const RANDOM_MOVES = 6;

export function define(command: Command): void {
  command
    .description('time every move of whole games under --time, as a GTP controller sees them')
    .option('--threads <n...>', 'thread counts to try', ['1', '2'])
    .action(async (options: { threads: string[] }) => {
      for (const threads of options.threads) {
        for (const { time, games } of PACES) {
          const times = await moveTimes(['--time', `${time}`, '--threads', threads], games);
          const limit = time + Math.max(time * ALLOWED.share, ALLOWED.seconds);
          const late = times.filter((seconds) => seconds > limit).length;
          const [usual, longest] = [median(times), Math.max(...times)].map(milliseconds);
          console.log(
            `--time ${time} --threads ${threads}: ${times.length} moves, median ${usual}, ` +
              `longest ${longest}, ${late} over ${milliseconds(limit)}`,
          );
          if (late > 0) process.exitCode = 1;
        }
      }
    });
}

/** The seconds from each `genmove` to its answer, a new process's first move included. */
async function moveTimes(flags: string[], games: number): Promise<number[]> {
  const command = join([process.execPath, PROGRAM, 'gtp', '--no-book', ...flags]);
  const connection = await startProcess(command, { timeout: 60 });
  const engine = await connectGtp(connection);
  const random = createRandom(1);
  const times: number[] = [];
  for (let played = 0; played < games; played++) {
    const game = new Game();
    while (game.history.length < RANDOM_MOVES) {
      game.play(drawOne(game.legalMoves(), random));
    }
    await engine.newGame();
    while (!game.isOver) {
      if (game.mustPass) game.play(PASS);
      await engine.follow(game);
      const began = performance.now();
      const move = await engine.think(game);
      times.push((performance.now() - began) / 1000);
      game.play(move);
    }
  }
  await connection.close();
  return times;
}

function milliseconds(seconds: number): string {
  return `${(seconds * 1000).toFixed(1)} ms`;
}
