import { FliplineError } from '../error.ts';

/** What a `PictureError` is about. */
export type PictureErrorCode = 'bad-picture' | 'picture-too-large' | 'no-board';

/** A picture that gives no position. */
export class PictureError extends FliplineError<PictureErrorCode> {
  override readonly name = 'PictureError';
}
