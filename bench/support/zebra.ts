import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { split } from 'shlex';
import { run, tempFolder } from './run.ts';

/** Solves with Zebra's `scrzebra`, which must lie beside its `coeffs2.bin`. */
export async function solveWithZebra(
  commandLine: string,
  positions: readonly string[],
): Promise<{ scores: number[]; nodes: number; seconds: number }> {
  const [name, ...args] = split(commandLine);
  const program = resolve(name);
  const folder = tempFolder();
  const [script, results] = [join(folder, 'positions'), join(folder, 'results')];
  writeFileSync(script, `${positions.join('\n')}\n`);
  const { stdout, seconds } = await run(program, [...args, '-script', script, results], {
    cwd: dirname(program),
  });
  // Each result is Black's discs and White's, with the empty squares given to the winner.
  const discs = [...readFileSync(results, 'utf8').matchAll(/^\s*(\d+) - +(\d+)/gm)];
  const scores = discs.map(
    ([, black, white], i) => (positions[i].endsWith('X') ? 1 : -1) * (+black - +white) + 0,
  );
  return { scores, nodes: Number(/Total nodes: +(\d+)/.exec(stdout)?.[1]), seconds };
}
