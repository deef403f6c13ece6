import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRedisRunner } from '../../src/jobs/redis/runner.node.ts';
import { checksumOf, fileKey } from '../../src/jobs/redis/wire.node.ts';
import { startWorker } from '../../src/jobs/redis/worker.node.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { collect, FOR_EVER, toyJob } from './toy.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });
const plain = (n) => ({ n });

describe.runIf(hasRedis())('the BullMQ runner', () => {
  let server;
  let closers;
  let notes;
  beforeEach(async () => {
    server = await startRedis();
    closers = [];
    notes = [];
  });
  afterEach(async () => {
    for (const close of closers) await close();
    await server.stop();
  });

  async function addWorker(overrides, options) {
    const { job, log } = toyJob(overrides);
    const worker = await startWorker([job], {
      url: server.url,
      slots: 2,
      notify: () => {},
      ...options,
    });
    closers.push(worker.close);
    return { ...worker, log };
  }

  async function addRunner(factor = 10, url = server.url, options = {}) {
    const files = { weights: Uint8Array.of(factor) };
    const notify = (note) => notes.push(note);
    const runner = await createRedisRunner(toyJob().job, { url, files, notify, ...options });
    closers.push(() => runner.close());
    return runner;
  }

  function addClient() {
    const client = new Redis(server.url);
    closers.push(() => client.disconnect());
    return client;
  }

  const jobKeys = (client) => client.keys('flipline:toy-v1:*-*-*');

  test("two users' batches do not mix, and leave no job behind", async () => {
    const workers = [await addWorker(), await addWorker()];
    const numbers = [...Array(60).keys()];
    const batches = [2, 3].map(async (factor) =>
      collect((await addRunner(factor)).run(numbers, (n) => ({ n, wait: n % 4 }))),
    );
    expect(await Promise.all(batches)).toEqual([2, 3].map((f) => numbers.map((n) => n * f)));
    expect(workers.flatMap(({ log }) => log.started)).toHaveLength(120);
    const client = addClient();
    await eventually(async () => expect(await jobKeys(client)).toEqual([]));
  });

  test('a refused job keeps its place', async () => {
    await addWorker();
    const results = await collect((await addRunner()).run([1, -1, 2], plain));
    expect(results).toEqual([10, '-1 is negative', 20]);
  });

  test('a worker follows the weights over many generations, and frees the old ones', async () => {
    const { log } = await addWorker();
    for (const factor of [1, 2, 3, 4, 5]) {
      expect(await collect((await addRunner(factor)).run([7], plain))).toEqual([7 * factor]);
    }
    expect(log).toMatchObject({ opened: 5, closed: 3 });
  });

  test('weights that do not match their checksum are never used', async () => {
    await addClient().set(fileKey(checksumOf(Uint8Array.of(10))), Buffer.of(99));
    await addWorker();
    expect(await collect((await addRunner(10)).run([1], plain))).toEqual([10]);
  });

  test('a worker of another version takes nothing, and the sender says that it waits', async () => {
    const old = await addWorker({ version: 0 });
    const results = collect((await addRunner()).run([1], plain));
    await eventually(() => expect(notes.join()).toContain('waiting for a worker'));
    await addWorker();
    expect(await results).toEqual([10]);
    expect(old.log.started).toEqual([]);
  });

  test("a worker whose built-in weights are not the sender's says so, and runs nothing", async () => {
    const builtIn = (byte) => ({ readBuiltIn: async () => ({ weights: Uint8Array.of(byte) }) });
    const send = async (options) =>
      collect((await addRunner(3, server.url, options)).run([7], plain));
    const { log } = await addWorker({}, builtIn(1));
    await expect(send({ files: {}, ...builtIn(2) })).rejects.toThrow(
      /has other weights \(4bf5122f\) than the sender \(dbc1b4c9\)/,
    );
    await expect(send({ files: {} })).rejects.toThrow('than the sender (not named)');
    expect(log.opened).toBe(0);
    expect(await send({ files: {}, ...builtIn(1) })).toEqual([7]);
    expect(await send(builtIn(2))).toEqual([21]);
  });

  test('a user without admin rights sends and takes jobs', async () => {
    const rights = ['on', '>word', '~flipline:*', '+@all', '-@admin', '-@dangerous'];
    await addClient().acl('SETUSER', 'plain', ...rights);
    const url = `redis://plain:word@127.0.0.1:${server.port}`;
    const results = collect((await addRunner(10, url)).run([1], plain));
    await eventually(() => expect(notes.join()).toContain('waiting for a worker'));
    await addWorker({}, { url });
    expect(await results).toEqual([10]);
  });

  test('a payload outside the schema is refused unrun', async () => {
    const { log } = await addWorker();
    const batch = (await addRunner()).run([1], (n) => ({ n, file: 'notes.txt' }));
    await expect(collect(batch)).rejects.toThrow('bad payload at input.file');
    expect(log.opened).toBe(0);
  });

  test('a job that breaks is tried three times', async () => {
    const run = vi.fn().mockRejectedValue(new Error('broken'));
    await addWorker({ run });
    await expect(collect((await addRunner()).run([1], plain))).rejects.toThrow('broken');
    expect(run).toHaveBeenCalledTimes(3);
  });

  test('an abort withdraws the waiting jobs and stops the running ones', async () => {
    const { log } = await addWorker();
    const controller = new AbortController();
    const slow = (n) => ({ n, wait: FOR_EVER });
    const results = collect((await addRunner()).run([1, 2, 3, 4], slow, controller));
    await eventually(() => expect(log.running).toBe(2));
    controller.abort(new Error('enough'));
    await expect(results).rejects.toThrow('enough');
    await eventually(() => expect(log.running).toBe(0));
    expect(log.started).toEqual([1, 2]);
    const client = addClient();
    await eventually(async () => expect(await jobKeys(client)).toEqual([]));
  });

  test('a worker that closes hands its job to another', async () => {
    const stuck = vi.fn(async (_, __, { signal }) => {
      await once(signal, 'abort');
      throw signal.reason;
    });
    const first = await addWorker({ run: stuck });
    const results = collect((await addRunner()).run([1], plain));
    await eventually(() => expect(stuck).toHaveBeenCalled());
    await first.close();
    await addWorker();
    expect(await results).toEqual([10]);
  });

  test('a wrong password is an error that does not show it', async () => {
    const url = server.url.replace(server.password, 'swordfish');
    const error = await addRunner(1, url).catch((error) => error);
    expect(error.message).toMatch(/^cannot use Redis at 127.0.0.1:\d+: WRONGPASS/);
    expect(`${error.stack}${JSON.stringify(error)}`).not.toContain('swordfish');
  });

  test.each(['rediss', 'REDISS', ' Rediss'])(
    '%s:// begins with a TLS handshake',
    async (scheme) => {
      const listener = createServer().listen(0, '127.0.0.1');
      await once(listener, 'listening');
      onTestFinished(() => listener.close());
      const failed = addRunner(1, `${scheme}://:secret@127.0.0.1:${listener.address().port}`);
      const [socket] = await once(listener, 'connection');
      const [bytes] = await once(socket, 'data');
      socket.destroy();
      expect([bytes[0], bytes.includes('secret')]).toEqual([0x16, false]);
      await expect(failed).rejects.toThrow('cannot use Redis');
    },
  );

  test('a server that never answers is an error', async () => {
    const silent = createServer().listen(0, '127.0.0.1');
    await once(silent, 'listening');
    onTestFinished(() => silent.close());
    const url = `redis://127.0.0.1:${silent.address().port}`;
    await expect(addRunner(1, url)).rejects.toThrow('no answer');
  });
});
