import type { Command } from 'commander';
import { SHAPE_8 } from '../dist/assets/shapes.js';
import { makeTable } from '../dist/cli/output/table.js';
import { startEngine } from '../dist/engine/engine.js';
import { nodePlatform } from '../dist/engine/loading/platform.node.js';
import type { Engine } from '../dist/engine/types.js';
import { randomPosition } from './support/positions.ts';

const BUILDS: Record<string, string[]> = {
  'as shipped': [],
  'scalar moves': ['--use', 'SCALAR_MOVES=1'],
  'scalar flips': ['--use', 'SCALAR_FLIPS=1'],
};
const POSITIONS = Array.from({ length: 21 }, (_, seed) => randomPosition(seed, 19));

export function define(command: Command): void {
  command
    .description('time the solver with each SIMD routine swapped for its scalar twin')
    .action(compare);
}

async function engineWith(flags: string[]): Promise<Engine> {
  const { buildKernel } = await import(new URL('../scripts/build-kernel.js', import.meta.url).href);
  const kernel = await buildKernel({ shape: SHAPE_8 }, { flags });
  const read: typeof nodePlatform.read = async (asset) =>
    asset.endsWith('.wasm') ? kernel : nodePlatform.read(asset);
  return startEngine({ ...nodePlatform, read }, { threads: 1 });
}

async function compare(): Promise<void> {
  const engines: Engine[] = [];
  for (const flags of Object.values(BUILDS)) engines.push(await engineWith(flags));
  const times = engines.map(() => 0);
  // The builds take turns, so that a busy moment slows all alike. The first position warms them up.
  for (const position of POSITIONS) {
    for (const [build, engine] of engines.entries()) {
      const { seconds } = await engine.solve(position);
      if (position !== POSITIONS[0]) times[build] += seconds;
    }
  }
  const rows = Object.keys(BUILDS).map((name, build) => [
    name,
    times[build].toFixed(2),
    (times[build] / times[0]).toFixed(2),
  ]);
  const figures = ['seconds', 'ratio'].map((title) => ({ title, right: true }));
  console.log(makeTable([{ title: 'build' }, ...figures], rows));
}
