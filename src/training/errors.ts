import { FliplineError } from '../error.ts';

export class TrainingError extends FliplineError<
  'other-run' | 'bad-checkpoint' | 'busy' | 'no-memory'
> {
  override readonly name = 'TrainingError';
}
