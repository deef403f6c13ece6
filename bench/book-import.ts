import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { encodeEdax } from '../dist/book/foreign/edax.js';
import { backUp } from '../dist/book/graph/back-up.js';
import { branchesOf } from '../dist/book/graph/branches.js';
import { canonicalKey, keyOf } from '../dist/book/graph/key.js';
import { Table } from '../dist/book/graph/table.js';
import { BLACK, Board } from '../dist/rules/index.js';
import { createRandom, drawOne } from '../dist/rules/random.js';
import { flipline, jsonLines, tempFolder } from './support/run.ts';

const LEVEL = 21;
/** Each position gets one child, and this often a second, so that lines run to about 30 moves. */
const FORK_CHANCE = 0.55;

export function define(command: Command): void {
  command
    .description('time the import of a synthetic Edax book')
    .option('--positions <n>', 'its size', Number, 2_000_000)
    .action(async ({ positions }: { positions: number }) => {
      const folder = tempFolder();
      const [edax, book] = [join(folder, 'book.dat'), join(folder, 'book.bin')];
      const { bytes } = await encodeEdax(await syntheticBook(positions));
      writeFileSync(edax, bytes);

      const imported = await flipline(['book', 'import', edax, '--book', book, '--json']);
      const loaded = await flipline(['book', 'info', '--book', book, '--json']);
      const [{ added, differing }] = jsonLines<{ added: number; differing: number }>(imported);
      if (added !== positions || differing > 0) throw new Error(`wrong import: ${imported.stdout}`);

      console.log(`${positions} positions in ${(bytes.length / 1e6).toFixed(0)} MB`);
      for (const [name, { seconds, peakMegabytes }] of Object.entries({ imported, loaded })) {
        console.log(`${name}: ${seconds.toFixed(1)} s, ${peakMegabytes.toFixed(0)} MB at most`);
      }
      console.log(`importing takes ${(imported.seconds / loaded.seconds).toFixed(1)} × loading`);
    });
}

/** A random tree of legal play from the start, with a random leaf wherever a move leaves it. */
async function syntheticBook(positions: number): Promise<Table> {
  const random = createRandom(1);
  const table = new Table(positions);
  table.add(canonicalKey(keyOf(new Board(), BLACK)).key);
  for (let index = 0; table.size < positions; index++) {
    const { exits } = branchesOf(table, index);
    for (let children = random() < FORK_CHANCE ? 2 : 1; children > 0; children--) {
      const exit = drawOne(exits, random);
      if (exit && table.size < positions) table.add(exit.key);
    }
  }
  for (let index = 0; index < table.size; index++) {
    const exit = drawOne(branchesOf(table, index).exits, random);
    const score = Math.floor(random() * 21) - 10;
    if (exit) table.setLeaf(index, { move: exit.move, score, depth: LEVEL });
  }
  await backUp(table);
  return table;
}
