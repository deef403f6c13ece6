import type { Command } from 'commander';
import { gradeMove } from '../dist/analysis/review/grade.js';
import { createEngine, type ScoredMove } from '../dist/engine/index.node.js';
import { createRandom } from '../dist/rules/random.js';
import { playLoosely } from './support/games.ts';
import { percent, quantile } from './support/statistics.ts';

/** Where no proof can be afforded, a deep search stands in for the truth. */
const STAGES = [
  { empties: 18, truth: { exactEmpties: 18 }, depths: [1, 2, 4, 6] },
  { empties: 21, truth: { exactEmpties: 21 }, depths: [2, 4, 7, 10] },
  { empties: 36, truth: { depth: 13 }, depths: [2, 4, 5] },
];
const COVERAGE = 0.9;

interface Sample {
  played: ScoredMove;
  best: ScoredMove;
  /** The estimated loss less the true one. */
  error: number;
  /** The same for the score. */
  scoreError: number;
}

export function define(command: Command): void {
  command
    .description("fit the margin of a move's loss, on positions from the engine's own games")
    .option('--positions <n>', 'positions at each stage', Number, 60)
    .option('--seed <n>', 'another seed gives other positions', Number, 1)
    .action(run);
}

async function run({ positions, seed }: { positions: number; seed: number }): Promise<void> {
  const engine = await createEngine({ threads: 1, hash: 16 });
  const random = createRandom(seed);
  const all: Sample[] = [];
  for (const { empties, truth, depths } of STAGES) {
    const byDepth = depths.map((): Sample[] => []);
    for (let i = 0; i < positions; i++) {
      const game = await playLoosely(engine, random, { empties, noise: 6 });
      if (game.legalMoves().length < 2) continue;
      const { moves: known } = await engine.analyze(game, truth);
      const trueScores = new Map(known.map(({ move, score }) => [move, score]));
      for (const [column, depth] of depths.entries()) {
        const { moves } = await engine.analyze(game, { depth });
        const [best] = moves;
        for (const played of moves) {
          const trueScore = trueScores.get(played.move) ?? 0;
          const error = best.score - played.score - (known[0].score - trueScore);
          byDepth[column].push({ played, best, error, scoreError: played.score - trueScore });
        }
      }
    }
    for (const [column, samples] of byDepth.entries()) {
      report(`${empties} empties, depth ${depths[column]}`, samples);
      all.push(...samples);
    }
  }
  report('All', all);
  await engine.close();
}

function report(label: string, samples: readonly Sample[]): void {
  const covered = samples.filter(
    ({ played, best, error }) => Math.abs(error) <= gradeMove(played, best).margin,
  );
  const uncertain = samples.filter(({ played, best }) => played.margin * best.margin > 0);
  const scores = uncertain.filter(
    ({ played, scoreError }) => Math.abs(scoreError) <= played.margin,
  );
  const independence = uncertain
    .filter(({ played, best }) => played !== best)
    .map(
      ({ played: { margin: a }, best: { margin: b }, error }) =>
        (error ** 2 - (a - b) ** 2) / (2 * a * b),
    );
  const shares = uncertain
    .filter(({ played, best }) => played === best)
    .map(({ best, error }) => Math.abs(error) / best.margin);
  console.log(
    `${label}: ${percent(covered.length, samples.length)} of ${samples.length} losses and ${percent(scores.length, uncertain.length)} of scores within the margin;`,
    `fitted correlation ${(1 - quantile(independence, COVERAGE)).toFixed(2)}, share if best ${quantile(shares, COVERAGE).toFixed(2)}`,
  );
}
