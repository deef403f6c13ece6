import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export const ROOT = resolve(import.meta.dirname, '../..');
export const PROGRAM = join(ROOT, 'dist/node/flipline.js');

/** Makes a Node program report its use of memory and CPU on a descriptor of its own. */
const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

interface Options {
  cwd?: string;
  input?: string;
}

export interface Run {
  stdout: string;
  /** From start to exit. */
  seconds: number;
  /** These two are known for flipline alone. */
  peakMegabytes: number;
  cpuSeconds: number;
}

/** Runs a program to its end and times it. A status other than 0 is an error. */
export async function run(program: string, args: string[], options: Options = {}): Promise<Run> {
  const start = performance.now();
  const child = spawn(program, args, {
    cwd: options.cwd,
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  child.stdin?.end(options.input);
  const [stdout, usage, [status]] = await Promise.all([
    text(child.stdout as NodeJS.ReadableStream),
    text(child.stdio[3] as NodeJS.ReadableStream),
    once(child, 'close'),
  ]);
  if (status !== 0) throw new Error(`${program} ended with status ${status}`);
  const seconds = (performance.now() - start) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage || '{}');
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { stdout, seconds, peakMegabytes: maxRSS / 1024, cpuSeconds };
}

/** Runs the built command line, or another build's `program`. */
export function flipline(
  args: (string | number)[],
  options?: Options,
  program = PROGRAM,
): Promise<Run> {
  return run(process.execPath, ['--import', REPORT_USAGE, program, ...args.map(String)], options);
}

/** Returns a function that gives the seconds of CPU time since now, over all threads. */
export function startCpuClock(): () => number {
  const start = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  };
}

/** The objects of `--json` output. */
export function jsonLines<Line>({ stdout }: Run): Line[] {
  return JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`);
}

/** The path of a file of the outside data. */
export function dataPath(name: string): string {
  return resolve(process.env.FLIPLINE_DATA ?? join(ROOT, '../shared/data'), name);
}

/** An empty folder that is removed when the benchmark ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'flipline-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
