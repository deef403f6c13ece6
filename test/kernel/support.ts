import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { toBitboards } from '../../src/engine/options.ts';
import { nodePlatform } from '../../src/engine/platform.node.ts';
import { becomeLeader } from '../../src/engine/worker/leader.ts';
import { Game } from '../../src/rules/index.ts';
import { playChoices } from '../support/games.ts';

/** The kernel on this thread, with the shipped weights and `spareBytes` at `free`. */
export async function loadKernel(spareBytes = 0) {
  const module = await WebAssembly.compile(await nodePlatform.readKernel(false));
  const weights = readFileSync(new URL('../../assets/weights.bin', import.meta.url));
  const setup = { module, shared: false, threads: 1, hash: 1, weights, weightsName: 'weights' };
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
