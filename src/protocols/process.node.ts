import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { split } from 'shlex';
import { quote } from '../rules/index.ts';
import { type Connection, OpponentError } from './opponent.ts';

export interface ProcessOptions {
  /** The folder to run it in. Default: the current one. */
  folder?: string;
  /** Seconds that it may take to answer the last line sent to it. */
  timeout: number;
  /** Makes `receive` reject with the signal's reason. */
  signal?: AbortSignal;
}

export interface EngineProcess extends Connection {
  /** Asks it to quit, and kills it if it does not. */
  close(): Promise<void>;
}

const EXIT_GRACE_MILLISECONDS = 500;
const STDERR_KEPT = 300;
const START_FAILURES: Record<string, string> = {
  ENOENT: 'not found',
  EACCES: 'not allowed to run it',
  ERR_INVALID_ARG_VALUE: 'it names no program',
};
/** No protocol's answer comes near this many characters; past it, the output is a flood. */
const ANSWER_LIMIT = 16 * 2 ** 20;

/** Starts an engine. The command is split into words as a shell would, but no shell sees it. */
export async function startProcess(
  command: string,
  { folder, timeout, signal }: ProcessOptions,
): Promise<EngineProcess> {
  const child = await launch(command, folder);
  const exited = new Promise((resolve) => child.once('close', resolve));
  const exitOrGrace = (): Promise<unknown> =>
    Promise.race([exited, sleep(EXIT_GRACE_MILLISECONDS, undefined, { ref: false })]);
  const lines = createInterface({ input: child.stdout, crlfDelay: Infinity })[
    Symbol.asyncIterator
  ]();
  let lastSent = '';
  let deadline = Infinity;
  let received = 0;
  let stderr = '';

  // Writing to a dead engine fails. `receive` then tells how it died.
  child.stdin.on('error', () => {});
  child.stdout.on('data', (chunk: Buffer) => {
    received += chunk.length;
    if (received > ANSWER_LIMIT) child.kill('SIGKILL');
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });

  async function death(): Promise<OpponentError> {
    if (received > ANSWER_LIMIT) {
      return new OpponentError('hung', `the opponent wrote without end after ${quote(lastSent)}`);
    }
    await exitOrGrace();
    signal?.throwIfAborted();
    const { exitCode, signalCode } = child;
    const how = signalCode ?? (exitCode === null ? 'its output closed' : `status ${exitCode}`);
    const lastWords = stripVTControlCharacters(stderr).trim().replace(/\s+/g, ' ');
    const said = lastWords && `; it said ${JSON.stringify(lastWords)}`;
    return new OpponentError(
      'crashed',
      `the opponent crashed (${how}) after ${quote(lastSent)}${said}`,
    );
  }

  function silence(): OpponentError {
    const message = `the opponent hung: no answer to ${quote(lastSent)} in ${timeout} s`;
    return new OpponentError('hung', message);
  }

  return {
    send(line): void {
      lastSent = line;
      deadline = performance.now() + timeout * 1000;
      received = 0;
      child.stdin.write(`${line}\n`);
    },

    async receive(): Promise<string> {
      const next = await inTime(lines.next(), deadline, signal);
      if (!next) throw silence();
      if (next.done) throw await death();
      return next.value;
    },

    async close(): Promise<void> {
      child.stdin.end('quit\n');
      await exitOrGrace();
      child.kill('SIGKILL');
      // A program that it started may still hold the pipes.
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}

async function launch(command: string, cwd?: string): Promise<ChildProcessWithoutNullStreams> {
  try {
    const [program = '', ...words] = split(command);
    const child = spawn(program, words, { cwd });
    await once(child, 'spawn');
    return child;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = START_FAILURES[code ?? ''] ?? message;
    const where = cwd === undefined ? '' : ` in ${cwd}`;
    const what = `cannot start the opponent ${JSON.stringify(command)}${where}: ${reason}`;
    throw new OpponentError('not-started', what, { cause });
  }
}

/** The promise's value, or `undefined` if the deadline comes first. */
function inTime<T>(
  promise: Promise<T>,
  deadline: number,
  signal?: AbortSignal,
): Promise<T | undefined> {
  signal?.throwIfAborted();
  const wait = deadline - performance.now();
  if (wait <= 0) return Promise.resolve(undefined);

  let cancel: () => void;
  const limit = new Promise<undefined>((resolve, reject) => {
    const timer = setTimeout(resolve, wait);
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    cancel = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    };
  });
  return Promise.race([promise, limit]).finally(() => cancel());
}
