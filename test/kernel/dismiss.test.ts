import { expect, onTestFinished, test } from 'vitest';
import { instantiate } from '../../src/engine/kernel/instance.ts';
import { nodePlatform } from '../../src/engine/loading/platform.node.ts';
import { Thread } from '../../src/engine/threads/thread.ts';

/** `SLEEPING_THREADS` of kernel/layout.ts, as an index of 32-bit words. */
const SLEEPING_THREADS = (0x4000 + 3 * 64) / 4;

test.each(['before', 'after'])(
  'a helper sleeps %s a search, and returns when it is dismissed',
  async (when) => {
    const module = await WebAssembly.compile(await nodePlatform.read('kernel.wasm'));
    const weights = await nodePlatform.read('weights.bin');
    const [leader, helper] = [new Thread(nodePlatform.spawn), new Thread(nodePlatform.spawn)];
    onTestFinished(() => Promise.all([leader.terminate(), helper.terminate()]));
    const setup = { module, weights, weightsName: '', shared: true, threads: 2, hash: 1 };
    const { memory } = await leader.call('lead', setup);
    const helping = helper.call('help', { module, memory, thread: 1 });
    const kernel = instantiate(module, memory);
    if (when === 'after') {
      kernel.becomeThread(0);
      kernel.beginSearch(false);
      kernel.searchPosition(0x0810000000n, 0x1008000000n, -1024, 1024, 14, 1);
    }
    const words = new Int32Array(memory.buffer);
    await expect.poll(() => Atomics.load(words, SLEEPING_THREADS), { timeout: 60_000 }).toBe(1);
    kernel.dismissThreads();
    await expect(helping).resolves.toBeUndefined();
  },
);
