import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import { Redis } from 'ioredis';
import { makeCount } from '../dist/cli/table.js';
import { randomPosition, readProblems } from './support/positions.ts';
import { dataPath, flipline, PROGRAM } from './support/run.ts';

/** So many jobs that take no time to solve show what the queue itself costs. */
const TINY_JOBS = 5000;

export function define(command: Command): void {
  command
    .description('time a batch on one worker and on two, and measure what a job costs Redis')
    .argument('[set]', 'a range of FFO problems, or an OBF file', dataPath('endgames/hard-20.obf'))
    .requiredOption('--redis <url>', 'a Redis server that nothing else is using')
    .action(measure);
}

async function measure(set: string, { redis: url }: { redis: string }): Promise<void> {
  const problems = readProblems(set);
  const solve = async (lines: string[]): Promise<number> =>
    (await flipline(['solve', '-', '--redis', url], { input: lines.join('\n') })).seconds;

  const workers = [await startWorker(url)];
  try {
    const one = await solve(problems);
    workers.push(await startWorker(url));
    const two = await solve(problems);
    console.log(`${problems.length} problems on one worker: ${one.toFixed(1)} s`);
    console.log(`On two: ${two.toFixed(1)} s, ${(one / two).toFixed(2)} times as fast`);

    const before = await readUsage(url);
    const tiny = Array.from({ length: TINY_JOBS }, (_, seed) => randomPosition(seed, 4));
    const seconds = await solve(tiny);
    const after = await readUsage(url);
    const milliseconds = (1000 * (after.cpu - before.cpu)) / TINY_JOBS;
    const bytes = makeCount((after.bytes - before.bytes) / TINY_JOBS);
    console.log(`${makeCount(TINY_JOBS)} tiny jobs: ${makeCount(TINY_JOBS / seconds)} a second`);
    console.log(
      `Each cost Redis ${milliseconds.toFixed(2)} ms of CPU and ${bytes} bytes of traffic`,
    );
  } finally {
    for (const worker of workers) worker.kill();
  }
}

async function startWorker(url: string): Promise<ChildProcess> {
  const worker = spawn(process.execPath, [PROGRAM, 'worker', '--redis', url, '--threads', '1']);
  const [line] = await once(worker.stderr, 'data');
  if (!line.includes('ready for jobs')) throw new Error(`${line}`);
  return worker;
}

/** The server's CPU seconds and network bytes so far. */
async function readUsage(url: string): Promise<{ cpu: number; bytes: number }> {
  const redis = new Redis(url);
  const info = await redis.info();
  redis.disconnect();
  const field = (name: string): number =>
    Number(new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1]);
  return {
    cpu: field('used_cpu_sys') + field('used_cpu_user'),
    bytes: field('total_net_input_bytes') + field('total_net_output_bytes'),
  };
}
