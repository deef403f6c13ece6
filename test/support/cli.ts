import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const PROGRAM = join(ROOT, 'dist/node/flipline.js');

/**
 * Starts a program, and kills it at the end of the test if it still runs. `output` grows as it
 * prints, and `done` gives all of it with the exit status. Standard input stays open without `input`.
 */
export function start(program, args, { input, cwd, env } = {}) {
  const child = spawn(program, args.map(String), {
    cwd,
    // Node would read extra certificates at each of the many starts, and no test needs them.
    env: { ...process.env, FLIPLINE_REDIS_URL: undefined, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {}); // A program may end without reading its input.
  if (input !== undefined) child.stdin.end(input);
  const done = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, done };
}

/** Starts the built command line. */
export function startFlipline(args, options) {
  return start(process.execPath, [PROGRAM, ...args], options);
}

/** Runs the built command line to its end, and gives `status`, `stdout` and `stderr`. */
export function flipline(args, options) {
  return startFlipline(args, { input: '', ...options }).done;
}

/** The objects of `--json` output. */
export function jsonLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** An empty folder that is removed at the end of the test. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'flipline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
