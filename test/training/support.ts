import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { createEngine } from '../../src/engine/index.node.ts';
import { BLACK } from '../../src/rules/index.ts';
import { flipline, jsonLines, tempFolder } from '../support/cli.ts';
import { randomEndgame } from '../support/positions.ts';

export const QUICK = ['--depth', 1, '--exact-empties', 6];
/** A model of 6×6 is a tenth of the size, so its checkpoints are quick. */
export const SMALL = ['--size', 6];
export const SHIPPED = join(import.meta.dirname, '../../assets/weights.bin');
export const weightsOf = (folder) => readFileSync(join(folder, 'weights.bin'));
export const contentsOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

export async function trained(...args) {
  const folder = tempFolder();
  const { status, stdout, stderr } = await flipline(['train', folder, '--json', ...args]);
  expect(status, stderr).toBe(0);
  return { folder, reports: jsonLines(stdout) };
}

let untrained;
export async function untrainedWeights() {
  untrained ??= weightsOf((await trained('--games', 0)).folder);
  return untrained;
}

export function storedRun(version = 1) {
  const folder = tempFolder();
  cpSync(join(import.meta.dirname, `fixtures/run-v${version}`), folder, { recursive: true });
  return folder;
}

/** How many of 40 games the first weights win, at depth 2. */
export async function wins(...weights) {
  const engines = await Promise.all(
    weights.map((each) => createEngine({ threads: 1, weights: each })),
  );
  let won = 0;
  for (let round = 0; round < 40; round++) {
    const game = randomEndgame(round >> 1, 54);
    const sideOf = (color) => (color === BLACK ? round : round + 1) % 2;
    while (!game.isOver) {
      const { moves } = await engines[sideOf(game.turn)].analyze(game, { depth: 2, moves: 1 });
      game.play(moves[0].move);
    }
    if (game.result.winner && sideOf(game.result.winner) === 0) won++;
  }
  await Promise.all(engines.map((engine) => engine.close()));
  return won;
}
