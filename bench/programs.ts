import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { join as commandLine } from 'shlex';
import type { Placing } from '../dist/match/ladder.js';
import { Game } from '../dist/rules/index.js';
import { drawOne } from '../dist/rules/random.js';
import { flipline, jsonLines, PROGRAM, startCpuClock } from './support/run.ts';
import { median } from './support/statistics.ts';

const RANDOM_GAMES = { generated: 1_000_000, looped: 10_000 };
const ROUND_TRIPS = 5000;

export function define(command: Command): void {
  command
    .description('time `generate`, and a round trip to `analyze -`; or check `rate`')
    .option('--rate <levels...>', "rate these of flipline's own levels")
    .option('--runs <n>', 'how often to rate each', Number, 3)
    .action(async ({ rate, runs }: { rate?: string[]; runs: number }) => {
      for (const level of rate ?? []) await rateLevel(level, runs);
      if (rate) return;
      await timeGenerate();
      await timeRoundTrip();
    });
}

async function timeGenerate(): Promise<void> {
  const { cpuSeconds } = await flipline(['generate', '--games', `${RANDOM_GAMES.generated}`]);
  const cpuClock = startCpuClock();
  for (let games = 0; games < RANDOM_GAMES.looped; games++) {
    for (const game = new Game(); !game.isOver; ) {
      game.play(drawOne(game.legalMoves(), Math.random));
    }
  }
  const looped = RANDOM_GAMES.looped / cpuClock();
  const generated = RANDOM_GAMES.generated / cpuSeconds;
  const ratio = `${(generated / looped).toFixed(1)} times a loop over Game`;
  console.log(`generate: ${Math.round(generated)} random games a CPU second, ${ratio}`);
}

async function timeRoundTrip(): Promise<void> {
  const { stdout } = await flipline(['generate', '--games', `${ROUND_TRIPS}`, '--empties', '30']);
  const requests = stdout
    .trim()
    .split('\n')
    .map((moves, id) => JSON.stringify({ id, moves }));
  const ours = await roundTrip([PROGRAM, 'analyze', '-', '--json', '--depth', '1'], requests);
  const echo = await roundTrip(['--eval', 'process.stdin.pipe(process.stdout)'], requests);
  console.log(
    `A round trip at depth 1: ${ours.toFixed(2)} ms; to Node echoing it: ${echo.toFixed(2)} ms`,
  );
}

/** The median milliseconds from a request to its answer. */
async function roundTrip(args: string[], requests: readonly string[]): Promise<number> {
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const times: number[] = [];
  for (const request of requests) {
    const start = performance.now();
    child.stdin.write(`${request}\n`);
    await answers.next();
    times.push(performance.now() - start);
  }
  child.stdin.end();
  return median(times);
}

async function rateLevel(level: string, runs: number): Promise<void> {
  for (let seed = 1; seed <= runs; seed++) {
    const itself = [process.execPath, PROGRAM, 'gtp', '--level', level, '--seed', `${seed + 100}`];
    const args = ['rate', '--opponent', commandLine(itself), '--seed', `${seed}`, '--json'];
    const found = jsonLines<Placing>(await flipline(args)).slice(-1)[0];
    const interval = `${found.levelLow} to ${found.levelHigh}`;
    console.log(`Level ${level}: ${found.level} (${interval}) in ${found.games} games`);
  }
}
