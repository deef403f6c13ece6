import { bookJob } from '../../../book/growth/job.node.ts';
import type { Search } from '../../../book/growth/search.ts';
import type { Flags } from '../../flags/flags.ts';
import { openRunner } from '../../open/runner.ts';

/** The flags that `withSearch` reads. */
export const LEAF_FLAGS = ['level', 'depth', 'threads', 'hash', 'weights', 'redis'] as const;

/** Runs `work` with searches on this machine's threads, or on the workers of `--redis`. */
export async function withSearch(
  flags: Flags,
  signal: AbortSignal,
  work: (search: Search) => Promise<void>,
): Promise<void> {
  const { level, depth } = flags;
  const runner = await openRunner(bookJob, flags, { split: true });
  try {
    await work(async function* (questions) {
      const outcomes = runner.run(
        questions,
        (asked) => ({ ...asked, level, depth: asked.depth ?? depth }),
        { signal },
      );
      for await (const { output, error } of outcomes) {
        if (error) throw error;
        yield output;
      }
    });
  } finally {
    await runner.close();
  }
}
