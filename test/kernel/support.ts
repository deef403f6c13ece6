import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { KERNELS } from '../../src/engine/kernels.ts';
import { toBitboards } from '../../src/engine/worker/bitboards.ts';
import { becomeLeader } from '../../src/engine/worker/leader.ts';
import { Game } from '../../src/rules/index.ts';
import { playChoices } from '../support/games.ts';

const SHIPPED_WEIGHTS = readFileSync(new URL('../../assets/weights.bin', import.meta.url));

export function readKernel(name) {
  return WebAssembly.compile(
    readFileSync(new URL(`../../dist/kernel/${name}.wasm`, import.meta.url)),
  );
}

/** A kernel on this thread, with `spareBytes` at `free`. */
export async function loadKernel(name = 'single', spareBytes = 0, weights = SHIPPED_WEIGHTS) {
  const module = await readKernel(name);
  const setup = {
    module,
    shared: KERNELS[name].shared,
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
