import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import { Redis } from 'ioredis';
import { makeCount } from '../dist/words/count.js';
import { randomPosition, readProblems } from './support/positions.ts';
import { dataPath, flipline, PROGRAM, type Run } from './support/run.ts';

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
  const workers = [await startWorker(url)];
  try {
    const one = (await solve(problems, url)).seconds;
    workers.push(await startWorker(url));
    const two = (await solve(problems, url)).seconds;
    console.log(`${problems.length} problems on one worker: ${one.toFixed(1)} s`);
    console.log(`On two: ${two.toFixed(1)} s, ${(one / two).toFixed(2)} times as fast`);
    await measureTinyJobs(url);
  } finally {
    for (const worker of workers) worker.kill();
  }
}

async function measureTinyJobs(url: string): Promise<void> {
  const positions = Array.from({ length: TINY_JOBS }, (_, seed) => randomPosition(seed, 4));
  const before = await readUsage(url);
  const { seconds, cpuSeconds } = await solve(positions, url, '--hash', '1', '--json');
  const after = await readUsage(url);
  const each = (total: number): string => `${((1000 * total) / TINY_JOBS).toFixed(2)} ms`;
  console.log(`${makeCount(TINY_JOBS)} tiny jobs: ${makeCount(TINY_JOBS / seconds)} a second`);
  console.log(`CPU for each: Redis ${each(after.cpu - before.cpu)}, sender ${each(cpuSeconds)}`);
  console.log(`Traffic for each: ${makeCount((after.bytes - before.bytes) / TINY_JOBS)} bytes`);
}

function solve(lines: string[], url: string, ...flags: string[]): Promise<Run> {
  return flipline(['solve', '-', '--redis', url, ...flags], { input: lines.join('\n') });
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
