import { join } from 'node:path';
import { Redis } from 'ioredis';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { flipline, jsonLines, ROOT, startFlipline } from '../support/cli.ts';
import { randomEndgame } from '../support/positions.ts';
import { freePort, hasRedis, startRedis } from '../support/redis.ts';

const QUEUE = 'flipline:solve-v1';
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
const problems = (count, empties) =>
  Array.from({ length: count }, (_, seed) => randomEndgame(seed, empties).position).join('\n');
const answers = ({ stdout }) => jsonLines(stdout).map(({ seconds: _, ...answer }) => answer);

describe.runIf(hasRedis())('commands with --redis', () => {
  let server;
  let client;
  beforeEach(async () => {
    server = await startRedis();
    client = new Redis(server.url).on('error', () => {});
  });
  afterEach(async () => {
    client.disconnect();
    await server.stop();
  });

  async function addWorker() {
    const worker = startFlipline(['worker', '--redis', server.url, '--threads', 1]);
    await eventually(() => expect(worker.output.stderr).toContain('ready for jobs'));
    return worker;
  }

  const send = (input, ...flags) =>
    startFlipline(['solve', '-', '--json', '--redis', server.url, ...flags], { input });
  const solveHere = (input, ...flags) =>
    flipline(['solve', '-', '--json', '--threads', 1, ...flags], { input });

  /** Suspends a worker while it holds a job, after the batch's first answers are out. */
  async function suspendMidJob(worker, sender, count) {
    await eventually(() => expect(sender.output.stdout).toContain('\n'));
    await eventually(async () => {
      worker.child.kill('SIGSTOP');
      const held = await client.llen(`${QUEUE}:active`);
      if (held === 0) worker.child.kill('SIGCONT');
      expect(held).toBe(1);
    });
    expect(answers(sender.output).length).toBeLessThan(count);
  }

  test('every result arrives once when a worker is killed mid-job', async () => {
    const input = problems(30, 17);
    const [victim, sender] = [await addWorker(), send(input)];
    await suspendMidJob(victim, sender, 30);
    victim.child.kill('SIGKILL');
    await addWorker();
    const [here, there] = await Promise.all([solveHere(input), sender.done]);
    expect(there.status).toBe(0);
    expect(answers(there)).toHaveLength(30);
    expect(answers(there)).toEqual(answers(here));
  });

  test('every result arrives once when Redis restarts empty mid-batch', async () => {
    const input = problems(30, 17);
    const [worker, sender] = [await addWorker(), send(input)];
    await suspendMidJob(worker, sender, 30);
    await server.stop();
    worker.child.kill('SIGCONT');
    await server.start();
    const [here, there] = await Promise.all([solveHere(input), sender.done]);
    expect(there.status).toBe(0);
    expect(answers(there)).toHaveLength(30);
    expect(answers(there)).toEqual(answers(here));
    expect(there.stderr).toContain('lost Redis');
    expect(there.stderr + worker.output.stderr).not.toContain(server.password);
  });

  test('bad records are reported as in a local run', async () => {
    await addWorker();
    const input = `f5f5\n${problems(2, 8)}\nXOX-XOX-XOX-XOX- X`;
    // It is the worker that finds these weights to be for another board.
    const flags = ['--weights', join(ROOT, 'assets/weights.bin')];
    const [here, there] = await Promise.all([
      solveHere(input, ...flags),
      send(input, ...flags).done,
    ]);
    expect(here.stderr).toMatch(/line 1.*\n.*line 4/);
    const said = here.stderr.replace(flags[1], 'weights');
    expect([there.status, there.stderr, answers(there)]).toEqual([1, said, answers(here)]);
  });

  test('with no worker it says that it waits, and Ctrl-C withdraws its jobs', async () => {
    const env = { FLIPLINE_REDIS_URL: server.url };
    const { child, output, done } = startFlipline(['solve', '-'], { input: problems(5, 8), env });
    await eventually(() => expect(output.stderr).toContain('waiting for a worker'));
    expect(await client.llen(`${QUEUE}:wait`)).toBe(5);
    child.kill('SIGINT');
    expect(await done).toMatchObject({ status: 130, stdout: '' });
    expect(await client.llen(`${QUEUE}:wait`)).toBe(0);
  });
});

test.each([[['solve', problems(1, 8)]], [['worker']]])(
  'an unreachable Redis is one line without the password: %j',
  async (command) => {
    const url = `redis://:hunter2@127.0.0.1:${await freePort()}`;
    const { status, stderr } = await flipline([...command, '--redis', url]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^flipline: cannot use Redis at 127.0.0.1:\d+: .*ECONNREFUSED.*\n$/);
    expect(stderr).not.toContain('hunter2');
  },
);
