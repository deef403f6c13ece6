import { expect, test, vi } from 'vitest';
import { FliplineError } from '../../src/error.ts';
import { createLocalRunner } from '../../src/jobs/local.ts';
import { collect, FOR_EVER, toyJob } from './toy.ts';

function setUp(slots, overrides) {
  const { job, log } = toyJob(overrides);
  const setup = { files: { weights: Uint8Array.of(10) }, threads: 1 };
  return { runner: createLocalRunner(job, setup, slots), log };
}

test('outcomes keep their order, on as many contexts as slots', async () => {
  const { runner, log } = setUp(3);
  const numbers = [...Array(100).keys()];
  const results = await collect(runner.run(numbers, (n) => ({ n, wait: (n * 7) % 5 })));
  expect(results).toEqual(numbers.map((n) => n * 10));
  await runner.close();
  expect(log).toMatchObject({ mostRunning: 3, opened: 3, closed: 3 });
});

test('a large job runs alone, on a context with all the threads', async () => {
  const { job, log } = toyJob();
  const setup = (factor) => ({ files: { weights: Uint8Array.of(factor) }, threads: 1 });
  const runner = createLocalRunner(job, setup(1), 3, { setup: setup(10), suits: ({ n }) => n > 4 });
  const company = [];
  const onProgress = (_, n) => n > 4 && company.push(log.running - 1);
  const results = await collect(runner.run([1, 2, 5, 3, 6, 7, 4], (n) => ({ n }), { onProgress }));
  expect([results, company]).toEqual([
    [1, 2, 50, 3, 60, 70, 4],
    [0, 0, 0],
  ]);
});

test('a context is built only when needed, and serves later batches', async () => {
  const { runner, log } = setUp(8);
  for (const n of [1, 2]) expect(await collect(runner.run([n], (n) => ({ n })))).toEqual([n * 10]);
  expect(log.opened).toBe(1);
});

test('a bad item or a refused job keeps its place, and the rest are done', async () => {
  const toInput = (n) => {
    if (n === 0) throw new FliplineError('unreadable', 'no input');
    return { n };
  };
  const results = await collect(setUp(2).runner.run([1, 0, -1, 2], toInput));
  expect(results).toEqual([10, 'no input', '-1 is negative', 20]);
});

test.each([
  ['a context that cannot be built', { open: () => Promise.reject(new FliplineError('x', 'no')) }],
  ['a fault in the job', { run: () => Promise.reject(new TypeError('no')) }],
])('%s ends the batch', async (_, overrides) => {
  const { runner } = setUp(2, overrides);
  await expect(collect(runner.run([1, 2, 3], (n) => ({ n })))).rejects.toThrow('no');
  await runner.close();
});

test('results come while the input is silent, and before its error', async () => {
  let heard = () => {};
  async function* input() {
    const answered = new Promise((resolve) => {
      heard = resolve;
    });
    yield 1;
    await answered;
    yield 2;
    throw new Error('input broke');
  }
  const batch = setUp(1).runner.run(input(), (n) => ({ n, wait: 5 }));
  expect((await batch.next()).value.output).toBe(10);
  heard();
  expect((await batch.next()).value.output).toBe(20);
  await expect(batch.next()).rejects.toThrow('input broke');
});

test('leaving an endless batch stops its jobs and its input', async () => {
  const { runner, log } = setUp(2);
  let read = 0;
  const closed = vi.fn();
  function* endless() {
    try {
      for (;;) yield read++;
    } finally {
      closed();
    }
  }
  for await (const _ of runner.run(endless(), (n) => ({ n, wait: n && FOR_EVER }))) break;
  await vi.waitFor(() => expect([log.running, closed.mock.calls.length]).toEqual([0, 1]));
  expect(read).toBeLessThan(100);
});

test('an abort throws its reason, and the runner works afterwards', async () => {
  const { runner, log } = setUp(1);
  const controller = new AbortController();
  const onProgress = vi.fn(() => controller.abort(new Error('enough')));
  const options = { signal: controller.signal, onProgress };
  const batch = runner.run([1, 2], (n) => ({ n, wait: FOR_EVER }), options);
  await expect(collect(batch)).rejects.toThrow('enough');
  expect(onProgress.mock.calls).toEqual([['half', 1]]);
  expect(await collect(runner.run([3], (n) => ({ n })))).toEqual([30]);
  expect(log.started).toEqual([1, 3]);
});
