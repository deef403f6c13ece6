import { FliplineError } from '../error.ts';

type Code = 'cannot-start' | 'bad-job' | 'job-failed' | 'missing-package' | 'redis';

/** A fault of the runner, its workers or its server. It ends the whole batch. */
export class JobError extends FliplineError<Code> {
  override readonly name = 'JobError';
}
