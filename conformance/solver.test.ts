import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { flipline, jsonLines } from '../test/support/cli.ts';
import { scoreOfLine } from '../test/support/positions.ts';
import { dataPath } from './data.ts';

/** Read here and not by the package, so that a fault in its reader cannot hide a wrong score. */
function problems(file) {
  const lines = readFileSync(dataPath(file), 'utf8').trim().split(/\r?\n/);
  return lines.map((line) => {
    const pairs = [...line.matchAll(/([A-H][1-8]):([-+]\d+)/g)];
    const scores = new Map(pairs.map(([, move, score]) => [move.toLowerCase(), Number(score) + 0]));
    return { line, position: line.split(';')[0], scores };
  });
}

async function solve(set, ...flags) {
  const input = set.map(({ line }) => line).join('\n');
  const { status, stdout, stderr } = await flipline(['solve', '-', '--json', ...flags], { input });
  // On a slow machine, a solve lasts long enough to report its progress.
  const complaints = stderr.replace(/^flipline: depth .* nodes\n/gm, '');
  expect({ status, complaints }).toEqual({ status: 0, complaints: '' });
  return jsonLines(stdout);
}

test.each([
  ['FFO 1-19', 'ffo/fforum-1-19.obf', 19],
  ['FFO 20-39', 'ffo/fforum-20-39.obf', 20],
  ['FFO 40-44', 'ffo/fforum-40-59.obf', 5],
  ['hard-20', 'endgames/hard-20.obf', 276],
])('every score, move and line of %s is right', async (_, file, count) => {
  const set = problems(file).slice(0, count);
  const solutions = await solve(set);
  expect(solutions).toHaveLength(count);
  for (const [i, { position, scores }] of set.entries()) {
    const best = Math.max(...scores.values());
    const { move, pv } = solutions[i];
    expect(solutions[i]).toMatchObject({ position, score: best, move: pv[0] });
    expect([scores.get(move), scoreOfLine(position, pv)], position).toEqual([best, best]);
  }
});

test('an answer does not depend on what was solved before it', async () => {
  const set = [...problems('ffo/fforum-1-19.obf'), ...problems('endgames/hard-20.obf').slice(0, 6)];
  const answers = async (order) =>
    (await solve(order, '--threads', 1)).map(({ seconds: _, ...answer }) => answer);
  const [forwards, backwards] = await Promise.all([answers(set), answers(set.toReversed())]);
  expect(backwards.toReversed()).toEqual(forwards);
});
