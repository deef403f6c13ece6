// By default a short, seeded run. FUZZ_SECONDS=3600 shares an hour among the readers, with larger
// inputs and the seed in FUZZ_SEED, and saves each input that fails or is slow.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FliplineError } from '../../src/index.ts';
import { createRandom } from '../../src/rules/random.ts';
import { mutate } from './mutate.ts';
import { TARGETS } from './targets.ts';

const QUICK_RUNS = 120;
const SLOW_SECONDS = 1.5;
const MOST_SAVED = 8;
const seconds = Number(process.env.FUZZ_SECONDS ?? 0) / Object.keys(TARGETS).length;
const seed = Number(process.env.FUZZ_SEED ?? 4);

/** What is wrong with a reader's answer. A refusal with a code is a right one. */
async function faultOf(read, bytes) {
  const before = process.cpuUsage();
  try {
    await read(bytes);
  } catch (error) {
    if (!(error instanceof FliplineError) || error.code === 'bad-argument') return error.stack;
  }
  const used = process.cpuUsage(before).user / 1e6;
  return seconds && used > SLOW_SECONDS ? `${bytes.length} bytes took ${used} s` : undefined;
}

test.each(Object.keys(TARGETS))(
  'the reader of %s gives what is valid, or an error with a code',
  async (name) => {
    const { samples, read } = TARGETS[name];
    const files = samples.map((sample) => Buffer.from(sample));
    for (const file of files) await read(file);

    const random = createRandom(seed);
    const end = Date.now() + 1000 * seconds;
    const faults = [];
    let runs = 0;
    for (; seconds ? Date.now() < end : runs < QUICK_RUNS; runs++) {
      const bytes = mutate(files, random, seconds && runs % 50 === 0 ? 300_000 : 100);
      const fault = await faultOf(read, bytes);
      if (!fault || faults.length === MOST_SAVED) continue;
      const path = join(mkdtempSync(join(tmpdir(), 'flipline-fuzz-')), 'input');
      writeFileSync(path, bytes);
      faults.push(`${path}: ${fault.slice(0, 700)}`);
    }
    if (seconds) console.log([`${name}: ${runs} inputs`, ...faults].join('\n'));
    expect(faults).toEqual([]);
  },
  1000 * (seconds + 120),
);
