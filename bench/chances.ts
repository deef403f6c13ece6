import type { Command } from 'commander';
import { winningChance } from '../dist/analysis/coach/chances.js';
import { createEngine, type Engine } from '../dist/engine/index.node.js';
import { type GameRecord, outcomeOf } from '../dist/formats/index.js';
import { colorName, Game } from '../dist/rules/index.js';
import { readTournamentGames, spread } from './support/games.ts';
import { percent, sum } from './support/statistics.ts';

const LIMITS = { level: 8, exactEmpties: 14, moves: 1 };
/** Each game gives every so many of its positions. */
const STRIDE = 7;
const BINS = 10;

interface Sample {
  position: string;
  empties: number;
  score: number;
  /** What the side to move got: 1, ½ or 0. */
  points: number;
}

export function define(command: Command): void {
  command
    .description('fit winning chances on WTHOR 2005-2019, and check those in use on 2020-2025')
    .option('--games <n>', 'games in each set', Number, 1000)
    .action(async ({ games }: { games: number }) => {
      const engine = await createEngine({ threads: 1, hash: 1 });
      fitSpread(await sample(engine, spread(await readTournamentGames(2005, 2019), games)));
      check(await sample(engine, spread(await readTournamentGames(2020, 2025), games)));
      await engine.close();
    });
}

async function sample(engine: Engine, records: readonly GameRecord[]): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const [index, record] of records.entries()) {
    const { winner } = outcomeOf(record);
    for (let played = 6 + (index % STRIDE); played < record.moves.length / 2; played += STRIDE) {
      const game = Game.fromTranscript(record.moves.slice(0, 2 * played));
      const [{ score }] = (await engine.analyze(game, LIMITS)).moves;
      const points = winner === 'draw' ? 0.5 : Number(winner === colorName(game.turn));
      samples.push({ position: game.position, empties: game.empties, score, points });
    }
  }
  return samples;
}

/** Finds the most likely pair of constants on a grid. */
function fitSpread(samples: readonly Sample[]): void {
  let best = { last: 0, perEmpty: 0, surprise: Infinity };
  for (let last = 0.1; last < 4; last += 0.1) {
    for (let perEmpty = 0.02; perEmpty < 0.5; perEmpty += 0.01) {
      const surprises = samples.map(({ score, empties, points }) => {
        const odds = score / (last + perEmpty * empties);
        return Math.log1p(Math.exp(odds)) - points * odds;
      });
      if (sum(surprises) < best.surprise) best = { last, perEmpty, surprise: sum(surprises) };
    }
  }
  const spreadText = `${best.last.toFixed(1)} + ${best.perEmpty.toFixed(2)} × empties`;
  console.log(`Fitted on ${samples.length} positions: a spread of ${spreadText}`);
}

function check(samples: readonly Sample[]): void {
  const chanceOf = ({ score, position }: Sample): number => winningChance(score, position);
  let gap = 0;
  for (let bin = 0; bin < BINS; bin++) {
    const part = samples.filter(
      (one) => Math.min(BINS - 1, Math.floor(BINS * chanceOf(one))) === bin,
    );
    const [said, got] = [sum(part.map(chanceOf)), sum(part.map(({ points }) => points))];
    gap += Math.abs(said - got);
    console.log(
      `Said ${percent(said, part.length)}, got ${percent(got, part.length)} of ${part.length}`,
    );
  }
  console.log(`Mean gap over ${samples.length} positions: ${percent(gap, samples.length)}`);
}
