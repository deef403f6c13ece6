// Trains the two networks that read pictures, on boards that it renders.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { makeSamples } from '../support/pictures/samples.ts';
import { ROOT } from '../support/run.ts';

const EPOCHS = { squares: 6, labels: 5 };
const NAMES = ['squares', 'labels'] as const;

interface Flags {
  scenes: number;
  python: string;
  out: string;
}

export function define(command: Command): void {
  command
    .description('train the networks that read pictures; needs Python with PyTorch and NumPy')
    .option('--scenes <n>', 'pictures to render and learn from', Number, 14_000)
    .option('--python <path>', 'the Python to run', 'python3')
    .option('--out <folder>', 'where the networks go', join(ROOT, 'assets'))
    .action(run);
}

async function run({ scenes, python, out }: Flags): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'flipline-samples-'));
  try {
    for (let seed = 0; seed < scenes; seed++) {
      const samples = await makeSamples(seed);
      for (const name of NAMES) appendFileSync(join(folder, name), samples[name]);
      // Canvases are freed only between turns of the event loop.
      await setImmediate();
    }
    const script = join(ROOT, 'bench/support/pictures/fit.py');
    for (const name of NAMES) {
      const files = [join(folder, name), join(out, `picture-${name}.bin`)];
      execFileSync(python, [script, name, ...files, `${EPOCHS[name]}`], { stdio: 'inherit' });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
