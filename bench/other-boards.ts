// The checks of the boards other than 8×8, beside those that `levels --size` makes.
import type { Command } from 'commander';
import { startEngine } from '../dist/engine/engine.js';
import { createEngine, type Engine } from '../dist/engine/index.node.js';
import { nodePlatform } from '../dist/engine/loading/platform.node.js';
import { SolvedOpenings } from '../dist/engine/loading/solved-openings.js';
import { createPlayer } from '../dist/player/index.js';
import { Game } from '../dist/rules/index.js';
import { createRandom, drawOne } from '../dist/rules/random.js';
import { startCpuClock } from './support/run.ts';
import { median } from './support/statistics.ts';

const random = createRandom(7);

const PARTS: Record<string, (count: number) => Promise<void>> = {
  /** The 6×6 start, with no table of openings. */
  async start(): Promise<void> {
    const empty = new TextEncoder().encode(new SolvedOpenings().encode());
    const read: typeof nodePlatform.read = async (asset) =>
      asset.includes('openings') ? empty : nodePlatform.read(asset);
    const engine = await startEngine({ ...nodePlatform, read }, { size: 6, threads: 1 });
    const [{ score, nodes }, cpu] = await timed(() => engine.solve(new Game(6)));
    console.log(`6×6 is worth ${score}: ${(nodes / 1e6).toFixed(0)} M nodes, ${cpu.toFixed(1)} s`);
    await engine.close();
  },

  /** The top level on 6×6 against random moves, with each colour in turn. */
  async top(games: number): Promise<void> {
    const engine = await createEngine({ size: 6, threads: 1 });
    const player = await createPlayer({ engine, level: 30 });
    let [unproved, slowest, mostNodes] = [0, 0, 0];
    for (let count = 0; count < games; count++) {
      for (const game = new Game(6); game.empties > 12 && !game.isOver; ) {
        if (game.history.length % 2 !== count % 2 || game.legalMoves().length === 1) {
          playAtRandom(game);
          continue;
        }
        const [{ move, kind, nodes }, cpu] = await timed(() => player.chooseMove(game));
        if (kind !== 'exact') unproved++;
        [slowest, mostNodes] = [Math.max(slowest, cpu), Math.max(mostNodes, nodes)];
        game.play(move);
      }
    }
    const most = `${(mostNodes / 1e6).toFixed(0)} M nodes and ${slowest.toFixed(1)} s`;
    console.log(`6×6, level 30: ${unproved} moves not proved best; at most ${most} for a move`);
    await engine.close();
  },

  /** Proofs from 14 empties, and how often shallow estimates of them keep within their margins. */
  async endgames(games: number): Promise<void> {
    const engine = await createEngine({ size: 10, threads: 1 });
    for (const size of [6, 10, 12, 16]) {
      const seconds: number[] = [];
      const inside: boolean[] = [];
      for (let count = 0; count < games; count++) {
        const game = await playedTo(engine, size, size === 6 ? 14 + (count % 9) : 14);
        const [{ score }, cpu] = await timed(() => engine.solve(game));
        seconds.push(cpu);
        for (const depth of [1, 2, 3, 4, 5, 6]) {
          const [estimate] = (await engine.analyze(game, { depth, moves: 1 })).moves;
          inside.push(Math.abs(estimate.score - score) <= estimate.margin);
        }
      }
      const share = (100 * inside.filter(Boolean).length) / inside.length;
      console.log(
        `${size}×${size}: a proof takes ${median(seconds).toFixed(2)} s, at most ` +
          `${Math.max(...seconds).toFixed(2)} s; ${share.toFixed(0)}% are inside their margins`,
      );
    }
    await engine.close();
  },
};

export function define(command: Command): void {
  command
    .description('check 6×6 and the large boards; times are CPU seconds on one thread')
    .argument('[parts...]', `some of ${Object.keys(PARTS).join(', ')}`, Object.keys(PARTS))
    .option('--games <n>', 'games for each check', Number, 40)
    .action(async (parts: string[], { games }: { games: number }) => {
      for (const part of parts)
        await (PARTS[part] ?? command.error(`no part is called ${part}`))(games);
    });
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const clock = startCpuClock();
  return [await work(), clock()];
}

function playAtRandom(game: Game): void {
  game.play(drawOne(game.legalMoves(), random));
}

/** A game of shallow searches and a few random moves, stopped with a move to make. */
async function playedTo(engine: Engine, size: number, empties: number): Promise<Game> {
  const game = new Game(size);
  while (!game.isOver && (game.empties > empties || game.mustPass)) {
    if (game.history.length < 6 || random() < 0.05) playAtRandom(game);
    else game.play((await engine.analyze(game, { depth: 1, moves: 1 })).moves[0].move);
  }
  return game.isOver ? playedTo(engine, size, empties) : game;
}
