import { FliplineError } from '../error.ts';

/** What an `EngineError` is about. */
export type EngineErrorCode =
  | 'bad-option'
  | 'bad-weights'
  | 'unsupported-size'
  | 'out-of-memory'
  | 'load-failed'
  | 'worker-died'
  | 'closed';

/** Anything that an engine refuses or fails to do. */
export class EngineError extends FliplineError<EngineErrorCode> {
  override readonly name = 'EngineError';
}

export function closedError(): EngineError {
  return new EngineError('closed', 'the engine is closed');
}
