// Fits the plain search's evaluation by self-play, and its margins against the kernel.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { createEngine } from '../../dist/engine/index.node.js';
import { DISC } from '../../dist/engine/kernel/instance.js';
import { atStage, STAGES, stageOf, type Weights } from '../../dist/engine/plain/evaluation.js';
import { FEATURES, measure } from '../../dist/engine/plain/features.js';
import { WEIGHTS } from '../../dist/engine/plain/fitted.js';
import { AlphaBeta, emptySquares } from '../../dist/engine/plain/search.js';
import { Game, makeSquare, opponent } from '../../dist/rules/index.js';
import { createRandom, drawOne, type Random } from '../../dist/rules/random.js';
import { ROOT } from '../support/run.ts';
import { quantile } from '../support/statistics.ts';

const TARGET = 'src/engine/plain/fitted.ts';
/** The boards played on, in turn. Small ones are cheaper, so they come more often. */
const SIZES = [10, 10, 10, 10, 10, 10, 12, 12, 16];
const PLAY_DEPTH = 2;
const EXACT_EMPTIES = 8;
const STRAY_CHANCE = 0.04;
const RANDOM_PLIES = 6;
/** The share that a label takes from the next position's: the λ of TD(λ). */
const HINDSIGHT = 0.95;
/** The weight that the games of earlier rounds keep. */
const MEMORY = 0.5;
/** Keeps a weight near 0 where its feature hardly occurs. */
const RIDGE = 0.02;
const COVERAGE = 0.9;
/** Margins are held to the proofs of these boards' last squares. */
const MARGIN_SIZES = [10, 10, 12, 16];
const SOLVED_EMPTIES = 13;
const UNKNOWNS = FEATURES.length * STAGES;

/** A position of a game, its score for the side to move, and whether a random move follows. */
interface Step {
  game: Game;
  score: number;
  strays: boolean;
}

/** Plays a game. Each step is good only until the next. */
function* selfPlay(search: AlphaBeta, size: number, random: Random): Generator<Step> {
  const game = new Game(size);
  search.begin(false);
  while (!game.isOver) {
    if (game.mustPass) game.play('pass');
    const depth = game.empties <= EXACT_EMPTIES ? game.empties : PLAY_DEPTH;
    const score = scoreOf(search, game, depth);
    const best = search.tableMove(game);
    const strays = !best || game.history.length < RANDOM_PLIES || random() < STRAY_CHANCE;
    yield { game, score, strays };
    const { board } = game;
    const moves = strays
      ? game.legalMoves()
      : [makeSquare(board.y(best) * size + board.x(best), size)];
    game.play(drawOne(moves, random));
  }
}

/** The inputs of the regression: each feature, shared between the two stages around the position. */
function inputsOf({ board, turn, size, empties }: Game): [place: number, value: number][] {
  const lead = board.countDiscs(turn) - board.countDiscs(opponent(turn));
  const features = measure(board, turn, emptySquares(board), lead);
  const stage = stageOf(size, empties);
  return FEATURES.flatMap((name, index) =>
    [Math.floor(stage), Math.floor(stage) + 1].map((at): [number, number] => [
      index * STAGES + at,
      (features?.[name] ?? 0) * (1 - Math.abs(stage - at)),
    ]),
  );
}

/** Least squares. Each row holds one normal equation, with its right side last. */
class Regression {
  readonly #rows = Array.from({ length: UNKNOWNS }, () => new Float64Array(UNKNOWNS + 1));

  add(inputs: [number, number][], label: number): void {
    for (const [row, a] of inputs) {
      for (const [column, b] of inputs) this.#rows[row][column] += a * b;
      this.#rows[row][UNKNOWNS] += a * label;
    }
  }

  fade(): void {
    for (const row of this.#rows) row.set(row.map((sum) => sum * MEMORY));
  }

  /** By Gauss-Seidel iteration. */
  solve(): Weights {
    const solution = new Float64Array(UNKNOWNS);
    for (let sweep = 0; sweep < 2000; sweep++) {
      for (const [at, row] of this.#rows.entries()) {
        const known = solution.reduce((sum, value, column) => sum + value * row[column], 0);
        solution[at] += (row[UNKNOWNS] - known - RIDGE * solution[at]) / (row[at] + RIDGE);
      }
    }
    const rounded = Array.from(solution, (value) => Number(value.toFixed(3)));
    const pairs = FEATURES.map((name, at) => [name, rounded.slice(at * STAGES, (at + 1) * STAGES)]);
    return Object.fromEntries(pairs);
  }
}

function learnFrom(steps: Iterable<Step>, regression: Regression): void {
  const samples = Array.from(steps, ({ game, score, strays }) => {
    const share = score / game.size ** 2;
    return { inputs: inputsOf(game), turn: game.turn, share, label: share, strays };
  });
  for (let at = samples.length - 2; at >= 0; at--) {
    const [sample, next] = samples.slice(at, at + 2);
    const sign = sample.turn === next.turn ? 1 : -1;
    // A stray move's result is not this position's, but a surprise after it likely holds here too.
    const expected = sample.strays ? sign * next.share : sample.share;
    sample.label += HINDSIGHT * (sign * next.label - expected);
  }
  for (const { inputs, label } of samples) regression.add(inputs, label);
}

function fitWeights(rounds: number, games: number, random: Random): Weights {
  const regression = new Regression();
  let weights = regression.solve();
  for (let round = 1; round <= rounds; round++) {
    const searches = new Map(SIZES.map((size) => [size, new AlphaBeta(size, undefined, weights)]));
    regression.fade();
    for (let game = 0; game < games; game++) {
      const size = SIZES[game % SIZES.length];
      learnFrom(selfPlay(searches.get(size) as AlphaBeta, size, random), regression);
    }
    weights = regression.solve();
    console.log(`round ${round}: a corner's weights are ${weights.corners.join(' ')}`);
  }
  return weights;
}

function scoreOf(search: AlphaBeta, game: Game, depth: number): number {
  return search.search(game, -(2 ** 20), 2 ** 20, depth) / DISC;
}

/** A search of 1 to 4 plies, with the stage at its horizon. */
function glance(search: AlphaBeta, game: Game, random: Random): { score: number; stage: number } {
  const depth = 1 + Math.floor(random() * Math.min(4, game.empties - 1));
  search.begin(false);
  return { score: scoreOf(search, game, depth), stage: stageOf(game.size, game.empties - depth) };
}

/** How the error runs from stage to stage. Only on 8×8 is the truth about known throughout. */
async function errorCurve(weights: Weights, games: number, random: Random): Promise<number[]> {
  const engine = await createEngine({ threads: 1 });
  const [player, judge] = [1, 2].map(() => new AlphaBeta(8, undefined, weights));
  const errors: number[][] = Array.from({ length: STAGES }, () => []);
  for (let count = 0; count < games; count++) {
    for (const { game } of selfPlay(player, 8, random)) {
      // The first stages are long, and their searches dear.
      if (game.empties < 2 || random() * stageOf(8, game.empties) > 0.5) continue;
      const { score, stage } = glance(judge, game, random);
      const [truth] = (await engine.analyze(game, { level: 10, moves: 1 })).moves;
      errors[Math.round(stage)].push(Math.abs(score - truth.score) / 64);
    }
  }
  await engine.close();
  return errors.map((each) => quantile(each, COVERAGE));
}

/** That curve, scaled to hold the exact scores of the large boards' endgames. */
async function fitMargins(weights: Weights, games: number, random: Random): Promise<number[]> {
  const curve = await errorCurve(weights, games, random);
  const ratios: number[] = [];
  for (let count = 0; count < games; count++) {
    const size = MARGIN_SIZES[count % MARGIN_SIZES.length];
    const [player, judge] = [1, 2].map(() => new AlphaBeta(size, undefined, weights));
    for (const { game } of selfPlay(player, size, random)) {
      if (game.empties < 6 || game.empties > SOLVED_EMPTIES) continue;
      const { score, stage } = glance(judge, game, random);
      const error = Math.abs(score - scoreOf(judge, game, game.empties)) / size ** 2;
      ratios.push(error / atStage(curve, stage));
    }
  }
  return curve.map((share) => Number((share * quantile(ratios, COVERAGE)).toFixed(3)));
}

export function define(command: Command): void {
  command
    .description(`tune the search for 10×10 and up, from nothing, and write ${TARGET}`)
    .option('--rounds <n>', 'rounds of playing and fitting; 0 fits only the margins', Number, 12)
    .option('--games <n>', 'games in each round', Number, 180)
    .action(async ({ rounds, games }: { rounds: number; games: number }) => {
      const random = createRandom(1);
      const weights = rounds === 0 ? WEIGHTS : fitWeights(rounds, games, random);
      const margins = await fitMargins(weights, games, random);
      const rows = FEATURES.map((name) => `  ${name}: [${weights[name].join(', ')}],\n`);
      writeFileSync(
        join(ROOT, TARGET),
        '// Written by `npm run bench -- plain-fit`. Each list runs from the full board to the empty one,\n' +
          '// and each number is a share of the squares.\n\n' +
          `export const WEIGHTS = {\n${rows.join('')}};\n\n` +
          `export const MARGINS = [${margins.join(', ')}];\n`,
      );
    });
}
