import { setImmediate } from 'node:timers/promises';
import { getSystemErrorMap, styleText } from 'node:util';
import { FliplineError } from '../../error.ts';
import { clearProgress } from './progress.ts';
import { stdout } from './stdout.ts';

/** How long a loop may keep Ctrl-C and a closed pipe unheard, in milliseconds. */
const LONGEST_BURST = 50;
let burstStart = 0;

/** Writes a result line. Await it in a long loop, so that a slow reader holds the loop back. */
export function print(line = ''): Promise<void> {
  return write(`${line}\n`);
}

/** The same for text or bytes as they are. */
export async function write(contents: string | Uint8Array): Promise<void> {
  clearProgress();
  let flushed = (): void => {};
  if (!stdout.write(contents, () => flushed())) {
    await new Promise<void>((resolve) => {
      flushed = resolve;
    });
  }
  await hearSignals();
}

/** Lets Ctrl-C and a closed pipe be heard. Await it often in a loop that never waits otherwise. */
export async function hearSignals(): Promise<void> {
  if (performance.now() - burstStart <= LONGEST_BURST) return;
  await setImmediate();
  burstStart = performance.now();
}

/** Writes one `--json` line. */
export function printJson(value: object): Promise<void> {
  return print(JSON.stringify(value));
}

/** Writes a one-line note to standard error. A Redis URL typed in the wrong place is masked. */
export function warn(message: string): void {
  clearProgress();
  const line = printable(message).replace(/(rediss?:\/\/)\S*@/gi, '$1…@');
  process.stderr.write(`flipline: ${line}\n`);
}

/** Reports bad input or a failed job in one line, and makes the exit status 1. The work goes on. */
export function reportError(error: Error | string, place?: string): void {
  const cause = typeof error === 'string' ? error : describe(error);
  warn(place ? `${place}: ${cause}` : cause);
  process.exitCode ||= 1;
}

/** Whether an error comes from the user's input, files or machine, and not from a fault of ours. */
export function isUsersError(error: unknown): error is Error {
  return error instanceof FliplineError || (error instanceof Error && 'syscall' in error);
}

function describe({ message, errno, path }: NodeJS.ErrnoException): string {
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause && path ? `${path}: ${cause}` : message;
}

/** A user's text without what could break the line, reorder it, or command the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/\p{Bidi_Control}/gu, '');
}

/** Whether results may be coloured: on a terminal that can, unless `NO_COLOR` is set. */
export const hasColor = process.stdout.isTTY === true && process.stdout.hasColors();

/** Styles text for standard output, or leaves it plain where colour is off. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return hasColor ? styleText(style, text) : text;
}
