import type { Context, Job, Runner, Setup } from '../../jobs/job.ts';
import { createLocalRunner } from '../../jobs/local.ts';
import { stopSignal } from '../exit.ts';
import { type Flags, searchThreadCount, threadCount } from '../flags/flags.ts';
import { readWeights } from '../input/read-bytes.ts';
import { warn } from '../output/output.ts';
import { needingBullmq, readBuiltIn } from './redis.ts';

interface RunnerOptions<Input> {
  /** Bytes for every slot. `weights` defaults to the file that `--weights` names. */
  files?: Setup['files'];
  /** Whether each thread takes jobs of its own, which suits many small jobs. */
  split?: boolean;
  /** With `split`, the jobs that are so large that the threads share them all the same. */
  isLarge?(input: Input): boolean;
}

/** The runner that a command's flags ask for. Close it in a `finally`. */
export async function openRunner<Input, Output, Kept extends Context, Progress>(
  job: Job<Input, Output, Kept, Progress>,
  flags: Flags,
  { files: given = {}, split = false, isLarge }: RunnerOptions<Input> = {},
): Promise<Runner<Input, Output, Progress>> {
  const weights = given.weights ?? (await readWeights(flags.weights));
  const files = { ...given, weights };

  if (flags.redis) {
    const { createRedisRunner } = await needingBullmq(import('../../jobs/redis/runner.node.ts'));
    return createRedisRunner(job, {
      url: flags.redis,
      files,
      readBuiltIn,
      hash: flags.hash,
      notify: warn,
    });
  }

  const fileNames = { weights: flags.weights, book: flags.book || undefined };
  const shared = { files, fileNames, threads: searchThreadCount(flags), hash: flags.hash };
  if (!split) return createLocalRunner(job, shared);
  const slots = threadCount(flags);
  const hash = flags.hash && Math.max(1, Math.floor(flags.hash / slots));
  const pooling = isLarge && { setup: shared, suits: isLarge };
  return createLocalRunner(job, { ...shared, threads: 1, hash }, slots, pooling);
}

/** The output of a job for each input, in order. The first job that fails ends them all. */
export async function* runEach<Input, Output, Kept extends Context, Progress>(
  job: Job<Input, Output, Kept, Progress>,
  inputs: Iterable<Input>,
  flags: Flags,
  options: RunnerOptions<Input>,
): AsyncGenerator<{ input: Input; output: Output }> {
  const runner = await openRunner(job, flags, options);
  try {
    for await (const outcome of runner.run(inputs, (input) => input, { signal: stopSignal() })) {
      if (outcome.error) throw outcome.error;
      yield { input: outcome.item, output: outcome.output as Output };
    }
  } finally {
    await runner.close();
  }
}
