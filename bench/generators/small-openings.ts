// Makes the table of solved 6×6 openings. It saves after each proof, and goes on from what it finds.
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { SolvedOpenings } from '../../dist/engine/loading/solved-openings.js';
import { spawnFrom } from '../../dist/engine/threads/spawn.node.js';
import { Thread } from '../../dist/engine/threads/thread.js';
import { canonicalPosition, Game } from '../../dist/rules/index.js';
import { replaceFile } from '../../dist/write.node.js';
import type { ProverTasks } from '../support/prover.ts';
import { ROOT } from '../support/run.ts';

/** Every position is proved up to this many moves from the start, so any game's review is quick. */
const FULL_PLIES = 4;
/** After that, those that the top level can meet: all with this many empties, and any hard ones. */
const PROVED_EMPTIES = 25;
/** A position is hard if a rough solve takes this many nodes. A proof takes 10 to 40 times more. */
const HARD_NODES = 2_000_000;
/** With fewer empties than this, even a hard position is quick. */
const LEAST_EMPTIES = 22;

interface Flags {
  file: string;
  threads: number;
}

export function define(command: Command): void {
  command
    .description('prove the openings of 6×6; stop it at any time, and run it again to resume')
    .option('--file <path>', 'the table', join(ROOT, 'assets/openings-6x6.json'))
    .option('--threads <n>', 'proofs at once', Number, availableParallelism())
    .action(run);
}

function after(game: Game, move: string): Game {
  const next = new Game(game.position);
  next.play(move);
  return next;
}

/** The positions one move on, with no two alike. */
function successors(games: Game[]): Game[] {
  const all = games.flatMap((game) => game.legalMoves().map((move) => after(game, move)));
  const byImage = new Map(all.map((game) => [canonicalPosition(game.position).position, game]));
  return [...byImage.values()].filter((game) => !game.isOver);
}

async function run({ file, threads }: Flags): Promise<void> {
  const table = existsSync(file) ? SolvedOpenings.decode(readFileSync(file)) : new SolvedOpenings();
  const spawn = spawnFrom('.bench/support/prover.js');
  const provers = Array.from({ length: threads }, () => new Thread<ProverTasks>(spawn));

  async function prove(games: Game[]): Promise<void> {
    const left = games.filter((game) => !table.find(game));
    const costs: number[] = [];
    const work = async (prover: Thread<ProverTasks>): Promise<void> => {
      for (let game = left.pop(); game; game = left.pop()) {
        const { position, empties } = game;
        const mayBeEasy = empties < PROVED_EMPTIES;
        if (mayBeEasy && (await prover.call('guess', position)).nodes < HARD_NODES) continue;
        const { moves, nodes } = await prover.call('prove', position);
        costs.push(nodes / 1e6);
        table.add(game, moves[0]);
        await replaceFile(file, table.encode());
      }
    };
    await Promise.all(provers.map(work));
    const total = costs.reduce((sum, cost) => sum + cost, 0);
    console.log(
      `${games.length} positions with ${games[0].empties} empties: ${costs.length} new proofs, ` +
        `${total.toFixed(0)} M nodes, at most ${Math.max(0, ...costs).toFixed(0)} M`,
    );
  }

  const layers = [[new Game(6)]];
  while (layers.length <= FULL_PLIES) layers.unshift(successors(layers[0]));
  await prove(layers[0]);
  for (const game of layers.slice(1).flat()) {
    table.add(game, table.moves(game).toSorted((a, b) => b.score - a.score)[0]);
  }
  await replaceFile(file, table.encode());

  // The top level plays the table's move, and its opponent any. The two colours take turns.
  const waiting = [[new Game(6)], successors([new Game(6)])];
  for (let games = waiting.shift(); games; games = waiting.shift()) {
    await prove(games);
    const played = games.flatMap((game) => {
      const proof = table.find(game);
      return proof ? after(game, proof.pv[0]) : [];
    });
    const next = successors(played);
    if (next[0]?.empties >= LEAST_EMPTIES) waiting.push(next);
  }
  console.log(
    `${table.size} proofs. The start is worth ${table.find(new Game(6))?.score} to Black.`,
  );
  await Promise.all(provers.map((prover) => prover.terminate()));
}
