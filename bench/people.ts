import type { Command } from 'commander';
import { loadModel } from '../dist/people/load.js';
import { Prospect } from '../dist/people/prospect.js';
import { createPlayer } from '../dist/player/index.js';
import { BLACK, finalScore, Game, WHITE } from '../dist/rules/index.js';
import { beginner } from './support/beginner.ts';
import { habitsOf, measureTurns } from './support/habits.ts';
import { printFigures } from './support/people-figures.ts';
import { isKeptAside, type PeopleGame, ratingOf, readPeopleGames } from './support/people-games.ts';
import { dataPath, startCpuClock } from './support/run.ts';
import { createScorer } from './support/scorer.ts';
import { mean, percent, quantile, sum } from './support/statistics.ts';

type Mover = (game: Game) => Promise<string>;
interface Flags {
  games: number;
  size: number;
  seed: number;
}

const COMPARED = [1200, 1500, 1800];
/** People this close to a rating stand for it. */
const BAND = 100;
const MOST_DIFFERENCE = 0.2;
const MATCH = { gap: 400, least: 0.8, most: 0.97 };

const PARTS = { moves, habits, matches, speed };

export function define(command: Command): void {
  command
    .description('check how the model of people foretells moves, and how it plays')
    .argument('[parts...]', `some of ${Object.keys(PARTS).join(', ')} (default: all)`)
    .option('--games <n>', 'games for each figure', Number, 200)
    .option('--size <n>', 'squares along a side, in the matches', Number, 8)
    .option('--seed <n>', 'seed of the players', Number, 1)
    .action(async (names: string[], flags: Flags) => {
      for (const [name, part] of Object.entries(PARTS)) {
        if (names.length === 0 || names.includes(name)) await part(flags);
      }
    });
}

function readRated(): Promise<PeopleGame[]> {
  return readPeopleGames([dataPath('people/rated.csv')], true);
}

async function moverAt(rating: number, seed: number): Promise<Mover> {
  const player = await createPlayer({ rating, seed });
  return async (game) => (await player.chooseMove(game)).move;
}

async function play(black: Mover, white: Mover, size = 8): Promise<Game> {
  const game = new Game(size);
  while (!game.isOver) game.play(await (game.turn === BLACK ? black : white)(game));
  return game;
}

/** A mark for a figure that misses, which also fails the run. */
function flag(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? '' : ' MISSED';
}

async function moves(): Promise<void> {
  printFigures(await loadModel(), (await readRated()).filter(isKeptAside), await createScorer());
}

async function habits({ games, seed }: Flags): Promise<void> {
  const [rated, scorer] = [await readRated(), await createScorer()];
  const rows: Record<string, object> = {};
  for (const rating of COMPARED) {
    const people = habitsOf(
      rated.flatMap((game) => {
        const sides = ([BLACK, WHITE] as const).filter(
          (color) => Math.abs((ratingOf(game, color) ?? 0) - rating) <= BAND,
        );
        if (sides.length === 0) return [];
        return measureTurns(game, scorer).filter(({ color }) => sides.includes(color));
      }),
    );
    const mover = await moverAt(rating, seed);
    const own: PeopleGame[] = [];
    while (own.length < games) {
      own.push({ moves: (await play(mover, mover)).history.map(({ move }) => move), source: '' });
    }
    const model = habitsOf(own.flatMap((game) => measureTurns(game, scorer)));
    const cells = Object.entries(model).map(([name, value]) => {
      const isNear = Math.abs(value / people[name] - 1) <= MOST_DIFFERENCE;
      return [name, `${value.toFixed(2)} (${people[name].toFixed(2)})${flag(isNear)}`];
    });
    rows[rating] = Object.fromEntries(cells);
  }
  console.log("The model against itself, with people's figures in brackets:");
  console.table(rows);
}

async function matches({ games, size, seed }: Flags): Promise<void> {
  async function scoreOf(first: Mover, second: Mover): Promise<number> {
    const points: number[] = [];
    while (points.length < games) {
      const color = points.length % 2 === 0 ? BLACK : WHITE;
      const game = await (color === BLACK ? play(first, second, size) : play(second, first, size));
      points.push((1 + Math.sign(finalScore(game.board, color))) / 2);
    }
    return sum(points) / games;
  }

  for (let rating = 800; rating + MATCH.gap <= 2200; rating += 200) {
    const stronger = rating + MATCH.gap;
    const score = await scoreOf(await moverAt(stronger, seed), await moverAt(rating, seed + 1));
    const isMet = size !== 8 || (score >= MATCH.least && score <= MATCH.most);
    console.log(`${stronger} against ${rating}: ${percent(score, 1)}${flag(isMet)}`);
  }
  const { name, think } = beginner(true);
  const score = await scoreOf(await moverAt(800, seed), (game) => think(game));
  console.log(`Level 1 against ${name}: ${percent(score, 1)}${flag(score < 0.5)}`);
}

async function speed({ seed }: Flags): Promise<void> {
  const [model, mover] = [await loadModel(), await moverAt(1500, seed)];
  for (const size of [6, 8, 10, 12, 16, 26]) {
    const times: number[] = [];
    for (let count = 0; count < 2000 / size ** 2; count++) {
      for (const game = await play(mover, mover, size); game.undo(); ) {
        const clock = startCpuClock();
        new Prospect(model, game).chances(1500);
        times.push(1000 * clock());
      }
    }
    const [usual, slow] = [mean(times), quantile(times, 0.99)].map((ms) => ms.toFixed(2));
    console.log(`${size}×${size}: ${usual} ms of CPU a position; 99 in 100 take under ${slow} ms`);
  }
}
