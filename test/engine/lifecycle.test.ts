import { describe, expect, onTestFinished, test } from 'vitest';
import { startEngine } from '../../src/engine/engine.ts';
import { createEngine } from '../../src/engine/index.node.ts';
import { nodePlatform } from '../../src/engine/loading/platform.node.ts';
import { Game } from '../../src/rules/index.ts';
import { ROOT, start } from '../support/cli.ts';
import { minimax, randomEndgame } from '../support/positions.ts';

const ENDLESS = new Game().position;
const SMALL = randomEndgame(1, 8);
const ANSWER = { score: minimax(SMALL) };

async function open(options, platform = nodePlatform) {
  const engine = await startEngine(platform, { hash: 4, ...options });
  onTestFinished(() => engine.close());
  return engine;
}

/** Starts a search that never ends, and calls `act` once it is under way. */
function whileSearching(engine, act, signal) {
  return engine.solve(ENDLESS, { signal, onProgress: act });
}

describe.each([{ threads: 2 }, { shared: false }])('%o', (options) => {
  test('an abort rejects with its reason, and the next answer is right', async () => {
    const engine = await open(options);
    for (let round = 0; round < 3; round++) {
      const controller = new AbortController();
      const search = whileSearching(engine, () => controller.abort('enough'), controller.signal);
      await expect(search).rejects.toBe('enough');
      expect(await engine.solve(SMALL)).toMatchObject(ANSWER);
    }
    await expect(engine.perft(18, { signal: AbortSignal.timeout(20) })).rejects.toThrow();
    expect(await engine.perft(3)).toBe(56);
  });

  test('calls queue, and one that is aborted in the queue disturbs no other', async () => {
    const engine = await open(options);
    const controller = new AbortController();
    const calls = [
      engine.solve(SMALL),
      engine.solve(ENDLESS, { signal: controller.signal }),
      engine.solve(ENDLESS, { signal: AbortSignal.abort('early') }),
      engine.solve(SMALL),
    ];
    controller.abort('late');
    expect(await Promise.allSettled(calls)).toMatchObject([
      { value: ANSWER },
      { reason: 'late' },
      { reason: 'early' },
      { value: ANSWER },
    ]);
  });

  test('close rejects the running call, the queued ones and later ones', async () => {
    const engine = await open(options);
    const calls = [whileSearching(engine, () => engine.close()), engine.solve(SMALL)];
    const closed = { reason: { code: 'closed' } };
    expect(await Promise.allSettled(calls)).toMatchObject([closed, closed]);
    await expect(engine.solve(SMALL)).rejects.toMatchObject(closed.reason);
  });

  test('a progress listener that throws fails its own call alone', async () => {
    const engine = await open(options);
    await expect(whileSearching(engine, () => JSON.parse('{'))).rejects.toThrow(SyntaxError);
    expect(await engine.solve(SMALL)).toMatchObject(ANSWER);
  });
});

test('progress names the depth, the confidence and the best move so far', async () => {
  const engine = await open({ threads: 1 });
  const controller = new AbortController();
  const reports = [];
  const listen = (progress) => reports.push(progress) === 2 && controller.abort();
  await expect(whileSearching(engine, listen, controller.signal)).rejects.toThrow();
  expect(reports[1].nodes).toBeGreaterThan(reports[0].nodes);
  expect(reports[1]).toMatchObject({ confidence: 87, moves: [{ kind: 'search' }] });
  expect(reports[1].depth).toBeGreaterThan(2);
});

test.each([0, 1, 2])(
  'when thread %i dies the call rejects, and the engine recovers',
  async (victim) => {
    const workers = [];
    const spawn = (...listeners) => workers[workers.push(nodePlatform.spawn(...listeners)) - 1];
    const engine = await open({ threads: 3 }, { ...nodePlatform, spawn });
    const search = whileSearching(engine, () => workers[victim].terminate());
    await expect(search).rejects.toMatchObject({ code: 'worker-died' });
    expect(await engine.solve(SMALL)).toMatchObject(ANSWER);
    expect(workers).toHaveLength(6);
  },
);

test('an idle engine keeps no process alive', async () => {
  const script = `
    import { createEngine } from './dist/engine/index.node.js';
    const engine = await createEngine({ threads: 4 });
    await engine.solve('${randomEndgame(1, 14).position}');`;
  const { done } = start(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT });
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  [{ threads: 0 }, 'bad-option'],
  [{ threads: 65 }, 'bad-option'],
  [{ hash: 0.5 }, 'bad-option'],
  [{ weights: 'weights.bin' }, 'bad-option'],
  [{ hash: 4096 }, 'out-of-memory'],
])('%o is refused', async (options, code) => {
  await expect(createEngine(options)).rejects.toMatchObject({ code });
});

test("a table larger than the machine's memory is refused", async () => {
  const small = { ...nodePlatform, megabytes: 512 };
  await expect(startEngine(small, { hash: 600 })).rejects.toThrow('this machine has 512 MB');
});

test('a kernel that cannot be read is a typed error', async () => {
  const platform = { ...nodePlatform, read: () => Promise.reject(new Error('offline')) };
  await expect(startEngine(platform, {})).rejects.toMatchObject({ code: 'load-failed' });
});
