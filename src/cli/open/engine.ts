import { createEngine } from '../../engine/index.node.ts';
import type { Engine } from '../../engine/types.ts';
import { type Flags, searchThreadCount } from '../flags/flags.ts';
import { readWeights } from '../input/read-bytes.ts';

/** The engine that a command's flags ask for. Close it in a `finally`. */
export async function openEngine(flags: Flags): Promise<Engine> {
  return createEngine({
    threads: searchThreadCount(flags),
    hash: flags.hash,
    weights: await readWeights(flags.weights),
    weightsName: flags.weights,
  });
}
