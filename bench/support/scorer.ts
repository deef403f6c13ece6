import { DISC, EXACT, INFINITE } from '../../dist/engine/kernel/instance.js';
import { load } from '../../dist/engine/loading/load.js';
import { nodePlatform } from '../../dist/engine/loading/platform.node.js';
import { becomeLeader } from '../../dist/engine/worker/leader.js';
import type { Side, Sketch } from '../../dist/people/sketch.js';

/** The engine's score of an 8×8 position in discs, for `side` to move. */
export type Scorer = (sketch: Sketch, side: Side, depth: number) => number;

/** The engine on this thread: millions of positions are too many to send to another. */
export async function createScorer(): Promise<Scorer> {
  const { setup } = await load(nodePlatform, { shared: false, threads: 1, hash: 1 }, 8);
  const { kernel } = await becomeLeader(setup);
  const boards = new BigUint64Array(2);
  const rows = new Uint8Array(boards.buffer);
  kernel.beginSearch(false);
  return ({ cells }, side, depth) => {
    rows.fill(0);
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 8; x++) {
        const disc = cells[10 + 9 * y + x];
        if (disc !== 0) rows[disc === side ? y : 8 + y] |= 1 << x;
      }
    }
    return kernel.searchPosition(boards[0], boards[1], -INFINITE, INFINITE, depth, EXACT, 0) / DISC;
  };
}
