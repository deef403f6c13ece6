import type { Command } from 'commander';
import { findReasons } from '../dist/analysis/coach/reasons/find.js';
import { isMistake, type Reason, reviewGame } from '../dist/analysis/index.js';
import { gradeMove, isDoubtful } from '../dist/analysis/review/grade.js';
import { createEngine, type Engine } from '../dist/engine/index.node.js';
import { createPlayer } from '../dist/player/index.js';
import { Game } from '../dist/rules/index.js';
import { createRandom } from '../dist/rules/random.js';
import { readTournamentGames, spread } from './support/games.ts';
import { percent, sum } from './support/statistics.ts';

interface Options {
  level: number;
  games: number;
  tournament: number;
}

const EXACT_EMPTIES = 14;
/** Moves ranked lower than this count as one rank. */
const LAST_RANK = 4;
const EMPTIES_PER_STAGE = 12;

export function define(command: Command): void {
  command
    .description('count the mistakes that get a reason, and test each kind against good moves')
    .option('--level <level>', 'the level that judges', Number, 8)
    .option('--games <n>', 'games of random moves, and of level 1', Number, 20)
    .option('--tournament <n>', 'WTHOR games of 2015-2022', Number, 300)
    .action(async (options: Options) => {
      const engine = await createEngine({ threads: 1, hash: 1 });
      await measureCoverage(engine, options);
      await measureKinds(engine, options);
      await engine.close();
    });
}

async function measureCoverage(engine: Engine, { level, games }: Options): Promise<void> {
  const random = createRandom(1);
  const player = await createPlayer({ engine, level: 1, seed: 1 });
  const choosers = {
    'Random moves': (game: Game) =>
      game.legalMoves()[Math.floor(random() * game.legalMoves().length)],
    'Level 1': async (game: Game) => (await player.chooseMove(game)).move,
  };
  for (const [name, choose] of Object.entries(choosers)) {
    const counts: number[] = [];
    for (let i = 0; i < games; i++) {
      const game = new Game();
      while (!game.isOver) game.play(await choose(game));
      const { moves } = await reviewGame(engine, game, { level, exactEmpties: EXACT_EMPTIES });
      counts.push(...moves.filter(isMistake).map(({ reasons }) => Math.min(1, reasons.length)));
    }
    console.log(`${name}: ${percent(sum(counts), counts.length)} of ${counts.length} mistakes`);
  }
}

/** The kinds of reason that hold for each move, among moves of one rank and stage. */
type Group = Record<'mistakes' | 'good', Reason['kind'][][]>;

/** Sets the mistakes that players made beside their good moves of the same rank and stage. */
async function measureKinds(engine: Engine, { level, tournament }: Options): Promise<void> {
  const groups = new Map<string, Group>();
  for (const record of spread(await readTournamentGames(2015, 2022), tournament)) {
    const game = Game.fromTranscript(record.moves);
    for (let ply = game.undo(); ply; ply = game.undo()) {
      const { moves } = await engine.analyze(game, { level, exactEmpties: EXACT_EMPTIES });
      const rank = moves.findIndex(({ move }) => move === ply?.move);
      const grading = gradeMove(moves[rank], moves[0]);
      if (rank === 0 || isDoubtful(grading)) continue;
      const key = `${Math.min(rank, LAST_RANK)} ${Math.floor(game.empties / EMPTIES_PER_STAGE)}`;
      const group = groups.get(key) ?? { mistakes: [], good: [] };
      const kinds = findReasons(game.position, moves[rank].pv, moves[0].pv).map(({ kind }) => kind);
      group[isMistake(grading) ? 'mistakes' : 'good'].push(kinds);
      groups.set(key, group);
    }
  }
  const matched = [...groups.values()].filter(({ good }) => good.length > 0);
  const total = sum(matched.map(({ mistakes }) => mistakes.length));
  console.log(`${total} mistakes, ${sum(matched.map(({ good }) => good.length))} good moves`);
  for (const kind of new Set(matched.flatMap(({ mistakes }) => mistakes.flat()))) {
    const count = (moves: Group['good']): number => moves.filter((m) => m.includes(kind)).length;
    const found = sum(matched.map(({ mistakes }) => count(mistakes)));
    const expected = sum(
      matched.map(({ mistakes, good }) => (mistakes.length * count(good)) / good.length),
    );
    const shares = `${percent(found, total)} of mistakes, ${percent(expected, total)} of good moves`;
    console.log(`${kind}: ${shares}, ${(found / expected).toFixed(1)} times`);
  }
}
