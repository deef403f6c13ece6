import { once } from 'node:events';
import type { Command } from 'commander';
import { createReviewJob } from '../../analysis/review/job.node.ts';
import { Book } from '../../book/book.ts';
import { bookJob } from '../../book/growth/job.node.ts';
import { solveJob } from '../../engine/job.node.ts';
import type { Job } from '../../jobs/job.ts';
import { calibrationJob, selfPlayJob } from '../../training/job.node.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, type Flags, threadCount } from '../flags/flags.ts';
import { needingBullmq, readBuiltIn } from '../open/redis.ts';
import { warn } from '../output/output.ts';

const JOBS: Job<unknown, unknown>[] = [
  solveJob,
  createReviewJob(Book.decode),
  bookJob,
  selfPlayJob,
  calibrationJob,
];

export function define(command: Command): void {
  command
    .description('take jobs from commands that run with --redis, one job on each thread')
    .action(run);
  addFlags(command, 'redis', 'threads', 'hash');
}

async function run(flags: Flags, command: Command): Promise<void> {
  if (!flags.redis) command.error('error: give --redis URL, or set FLIPLINE_REDIS_URL');
  const { startWorker } = await needingBullmq(import('../../jobs/redis/worker.node.ts'));

  const slots = threadCount(flags);
  const worker = await startWorker(JOBS, {
    url: flags.redis,
    slots,
    hash: flags.hash,
    readBuiltIn,
    notify: warn,
  });
  const names = JOBS.map((job) => job.name).join(', ');
  warn(`ready for jobs from ${worker.address}, ${slots} at a time: ${names}`);
  await once(stopSignal(), 'abort');
  await worker.close();
}
