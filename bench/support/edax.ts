import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { run, tempFolder } from './run.ts';

export async function solveWithEdax(
  commandLine: string,
  positions: readonly string[],
): Promise<{ scores: number[]; nodes: number; seconds: number }> {
  const [program, ...args] = split(commandLine);
  const problems = join(tempFolder(), 'positions.obf');
  writeFileSync(problems, positions.map((position) => `${position};\n`).join(''));
  const { stdout, seconds } = await run(program, [...args, '-l', '60', '-solve', problems]);
  // A row of its table starts with the problem's number, the depth and the score.
  const scores = [...stdout.matchAll(/^ *\d+\| +\d+ +([+-]\d+)/gm)].map(([, score]) => +score + 0);
  return { scores, nodes: Number(/(\d+) nodes in/.exec(stdout)?.[1]), seconds };
}
