// A thread that proves 6×6 positions, with no table of openings.
import { compileKernel } from '../../dist/engine/kernel/instance.js';
import { nodePlatform } from '../../dist/engine/loading/platform.node.js';
import { serveParent } from '../../dist/engine/threads/serve.node.js';
import { analyze, type Findings } from '../../dist/engine/worker/analyze.js';
import { kernelSearcher } from '../../dist/engine/worker/kernel-searcher.js';
import { becomeLeader } from '../../dist/engine/worker/leader.js';
import type { Limits } from '../../dist/engine/worker/plan.js';
import type { Searcher } from '../../dist/engine/worker/searcher.js';

const module = await compileKernel(await nodePlatform.read('kernel-6x6.wasm'), false);
const weights = await nodePlatform.read('weights-6x6.bin');
const setup = { module, shared: false, threads: 1, hash: 256, weights, weightsName: 'weights' };
const searcher = kernelSearcher(await becomeLeader(setup));
/** With this reach, level 10 searches any position to the end, with the most pruning. */
const rough = { ...searcher, reach: { prunes: true, solvingLead: 32, provable: () => 0 } };

function search(by: Searcher<unknown>, position: string, limits: Limits): Findings {
  const ignore = (): void => {};
  return analyze(
    by,
    { position, limits, wanted: 1, keepTable: false, reports: false },
    ignore,
    ignore,
  );
}

const proverTasks = {
  prove: (position: string) => search(searcher, position, { exactEmpties: 32 }),
  guess: (position: string) => search(rough, position, { level: 10 }),
};

export type ProverTasks = typeof proverTasks;

serveParent(proverTasks);
