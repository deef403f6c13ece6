import fc from 'fast-check';
import { readAsset } from '../../src/assets/read.node.ts';
import { toBitboards } from '../../src/engine/kernel/bitboards.ts';
import { compileKernel } from '../../src/engine/kernel/instance.ts';
import { becomeLeader } from '../../src/engine/worker/leader.ts';
import { Game } from '../../src/rules/index.ts';
import { playChoices } from '../support/games.ts';

const SHIPPED_WEIGHTS = await readAsset('weights.bin');

export async function readKernel(name) {
  return compileKernel(await readAsset(`${name}.wasm`), false);
}

/** A kernel on this thread, with `spareBytes` at `free`. */
export async function loadKernel(name = 'kernel', spareBytes = 0, weights = SHIPPED_WEIGHTS) {
  const module = await readKernel(name);
  const setup = {
    module,
    shared: false,
    threads: 1,
    hash: 1,
    weights,
    weightsName: 'weights',
  };
  return becomeLeader(setup, undefined, spareBytes);
}

/** The arguments that stand for a position in the kernel. */
export function bitsOf(position) {
  const { own, opponent } = toBitboards(position);
  return [own, opponent];
}

/** Any filling of the board, reachable or not. Some are mostly one colour, for long runs. */
export const anyPosition = fc
  .constantFrom('XO-', 'XOOOOO-', 'XXXOOO-', 'XO----')
  .chain((letters) => fc.array(fc.constantFrom(...letters), { minLength: 64, maxLength: 64 }))
  .map((cells) => `${cells.join('')} X`);

/** A game with from `least` to `most` turns played. */
export function gameAfter(least, most) {
  return fc
    .array(fc.nat(1000), { minLength: least, maxLength: most, size: 'max' })
    .map((picks) => playChoices(new Game(), picks));
}
