import { fstatSync, writeFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { isUsersError, reportError } from './output/output.ts';

const STATUS = { done: 0, failed: 1, usage: 2, interrupted: 130, terminated: 143 } as const;

let stopping: AbortController | undefined;
let needsReader = true;

/**
 * A signal that fires on Ctrl-C, on SIGTERM, and when the reader of standard output has gone.
 * Asking for it is a promise to wind down promptly, by returning or by throwing its reason.
 * A command that never asks is ended at once, as is any command by a second Ctrl-C.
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
  process.stderr.on('error', () => {}); // With nowhere to complain, the work can still go on.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (stopping?.signal.aborted || (error.code === 'EPIPE' && !needsReader)) return;
    if (error.code !== 'EPIPE') reportError(error, 'standard output');
    stop(Number(process.exitCode ?? STATUS.done));
  });
  if (fstatSync(process.stdout.fd).isFile()) process.stdout._write = writeWhole;
}

/** Node's own stream to a file takes a short write, as on a full disk, for success. */
function writeWhole(chunk: Buffer, _: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    done(error as Error);
    return;
  }
  done();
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
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}
