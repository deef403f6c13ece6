import { CommanderError } from 'commander';
import { isUsersError, reportError } from './output/output.ts';
import { stdout } from './output/stdout.ts';

const STATUS = { done: 0, failed: 1, usage: 2, interrupted: 130, terminated: 143 } as const;

let stopping: AbortController | undefined;
let needsReader = true;

/**
 * A signal that fires on Ctrl-C, on SIGTERM, and when the reader of standard output has gone.
 * A command that calls this must stop promptly when it fires, by returning or by throwing its reason.
 * One that never calls it is ended at once, as is any command by a second Ctrl-C.
 */
export function stopSignal(): AbortSignal {
  stopping ??= new AbortController();
  return stopping.signal;
}

/** Lets the command go on when the reader of standard output has gone: it has a file to write. */
export function outliveReader(): void {
  needsReader = false;
}

/** Turns signals and a closed pipe into a quiet end with the right status. */
export function watchProcess(): void {
  process.on('SIGINT', () => stop(STATUS.interrupted));
  process.on('SIGTERM', () => stop(STATUS.terminated));
  // A write past `ulimit -f` then fails with an error. Unheard, the signal would end the process,
  // because the library that locks files raises it again.
  process.on('SIGXFSZ', () => {});
  process.stderr.on('error', () => {}); // With nowhere to complain, the work can still go on.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (stopping?.signal.aborted || (error.code === 'EPIPE' && !needsReader)) return;
    if (error.code !== 'EPIPE') reportError(error, 'standard output');
    stop(Number(process.exitCode ?? STATUS.done));
  });
}

function stop(status: number): void {
  process.exitCode = status;
  if (!stopping || stopping.signal.aborted) process.exit();
  stopping.abort();
}

/** Ends a command that threw. Only a fault of our own gets a stack trace. */
export function exitWith(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? STATUS.done : STATUS.usage;
  } else if (!(stopping?.signal.aborted && error instanceof Error && error.name === 'AbortError')) {
    if (isUsersError(error)) reportError(error);
    else console.error(error);
    process.exitCode = STATUS.failed;
  }
  // Open input or a child process may be left, so exit outright once the output is written.
  stdout.write('', () => process.stderr.write('', () => process.exit()));
}
