// Fits what each kind of reason is worth: the discs between two moves, as a sum over the ways in
// which their lines differ.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  factOf,
  findDifferences,
  STAGES,
  sizeOf,
  stageOf,
} from '../../dist/analysis/coach/reasons/explain.js';
import { Variation } from '../../dist/analysis/coach/reasons/variation.js';
import { createEngine } from '../../dist/engine/index.node.js';
import { Game } from '../../dist/rules/index.js';
import { createRandom, drawOne } from '../../dist/rules/random.js';
import { spread } from '../support/games.ts';
import { readPeopleGames } from '../support/people-games.ts';
import { dataPath, ROOT } from '../support/run.ts';
import { percent, sum } from '../support/statistics.ts';

/** The sizes of the findings against a move, less those against its rival, by kind. */
interface Sample {
  sizes: Map<string, number>;
  loss: number;
}

const FILE = 'src/analysis/coach/reasons/worths.ts';
const LIMITS = { level: 10, exactEmpties: 16, keepTable: true };
/** Pulls the worth of a kind that is seldom seen towards nothing, as so many samples of no loss would. */
const RIDGE = 3;
const ROUNDS = 200;

export function define(command: Command): void {
  command
    .description('fit what each kind of reason is worth, on unrated games between people')
    .option('--games <n>', 'games to fit on', Number, 400)
    .action(async ({ games }: { games: number }) => {
      const all = await readPeopleGames([dataPath('people/unrated.txt')], false);
      const stages = await gatherSamples(spread(all, games).map(({ moves }) => moves.join(' ')));
      const kinds = [...new Set(stages.flat().flatMap(({ sizes }) => [...sizes.keys()]))].sort();
      const fits = stages.map((samples) => fitWorths(samples, kinds));
      const rows = kinds.map(
        (kind) =>
          `  ${kind}: [${fits.map((worths) => Number(worths[kind].toFixed(1))).join(', ')}],`,
      );
      writeFileSync(
        join(ROOT, FILE),
        `// Written by \`npm run bench -- reason-worths\`, from games that people played on eOthello.

/** The discs that a finding of size 1 accounts for, at each stage from the opening to the end. */
export const WORTHS: Readonly<Record<string, readonly number[] | undefined>> = {
${rows.join('\n')}
};
`,
      );
    });
}

/** Sets the best move beside the one played, and beside one at random: people seldom blunder. */
async function gatherSamples(transcripts: readonly string[]): Promise<Sample[][]> {
  const engine = await createEngine({ threads: 1, hash: 16 });
  const random = createRandom(1);
  const stages = Array.from({ length: STAGES.length + 1 }, (): Sample[] => []);
  for (const transcript of transcripts) {
    const game = Game.fromTranscript(transcript);
    for (let ply = game.undo(); ply; ply = game.undo()) {
      const legal = game.legalMoves();
      if (legal.length < 2) continue;
      const [top] = (await engine.analyze(game, { ...LIMITS, moves: 1 })).moves;
      const only = [...new Set([top.move, ply.move, drawOne(legal, random)])];
      const [first, ...others] = (await engine.analyze(game, { ...LIMITS, only })).moves;
      const best = new Variation(game.position, first.pv);
      for (const { pv, score } of others) {
        const sizes = sizesOf(new Variation(game.position, pv), best);
        stages[stageOf(best)].push({ sizes, loss: first.score - score });
      }
    }
  }
  await engine.close();
  return stages;
}

function sizesOf(played: Variation, best: Variation): Sample['sizes'] {
  const sizes = new Map<string, number>();
  const add = (findings: ReturnType<typeof findDifferences>, sign: number): void => {
    for (const finding of findings) {
      const { kind } = factOf(finding);
      sizes.set(kind, (sizes.get(kind) ?? 0) + sign * sizeOf(finding));
    }
  };
  add(findDifferences(played, best), 1);
  add(findDifferences(best, played), -1);
  return sizes;
}

/** Least squares with no worth below 0, one kind at a time. */
function fitWorths(samples: readonly Sample[], kinds: readonly string[]): Record<string, number> {
  const worths = Object.fromEntries(kinds.map((kind) => [kind, 0]));
  const errors = samples.map(({ loss }) => loss);
  const squares = (): number => sum(errors.map((error) => error * error));
  const whole = squares();
  const columns = kinds.map((kind) => samples.map(({ sizes }) => sizes.get(kind) ?? 0));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, kind] of kinds.entries()) {
      const column = columns[index];
      const slope = sum(column.map((size, i) => size * errors[i])) - RIDGE * worths[kind];
      const step = Math.max(
        -worths[kind],
        slope / (RIDGE + sum(column.map((size) => size * size))),
      );
      worths[kind] += step;
      for (const [i, size] of column.entries()) errors[i] -= step * size;
    }
  }
  console.log(`${samples.length} pairs: ${percent(whole - squares(), whole)} of the squared loss`);
  return worths;
}
