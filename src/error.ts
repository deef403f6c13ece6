/**
 * The base of every error that bad input or a failed job can cause. The message is for people and
 * says where and why; `code` is for programs and stays the same between versions.
 */
export class FliplineError<Code extends string = string> extends Error {
  override readonly name: string = 'FliplineError';
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
