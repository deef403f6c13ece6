const FLAG = /^--[a-z]+(-[a-z]+)*(=|$)/;
const SQUARES_ALONE = /^[-.*xo]{16,}$/i;
const SIDE_ALONE = /^[*xo]$/i;
const SMALLEST_POSITION = 16;

/**
 * Lets a position be typed as it is written. One that starts with an empty square would pass for a
 * flag, so it gets a leading space, which every reader skips. One typed without quotes arrives as
 * two arguments, which are joined.
 */
export function protectPositions(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const [i, arg] of args.entries()) {
    const endsPosition = i > 0 && SIDE_ALONE.test(arg) && SQUARES_ALONE.test(args[i - 1]);
    joined.push(endsPosition ? `${joined.pop()} ${arg}` : arg);
  }
  return joined.map((arg) =>
    arg.startsWith('-') && arg.length >= SMALLEST_POSITION && !FLAG.test(arg) ? ` ${arg}` : arg,
  );
}
