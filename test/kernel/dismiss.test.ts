import { expect, onTestFinished, test } from 'vitest';
import { instantiate } from '../../src/engine/kernel/instance.ts';
import { nodePlatform } from '../../src/engine/loading/platform.node.ts';
import { Thread } from '../../src/engine/threads/thread.ts';

test.each(['before', 'after'])(
  'a helper that is dismissed %s it has searched returns',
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
    kernel.dismissThreads();
    await expect(helping).resolves.toBeUndefined();
  },
);
