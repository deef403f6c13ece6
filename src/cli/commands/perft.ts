import type { Command } from 'commander';
import { MAX_PERFT_DEPTH } from '../../engine/options.ts';
import { Game } from '../../rules/index.ts';
import { perft } from '../../rules/perft.ts';
import { makeCount } from '../../words/count.ts';
import { addFlags, type Flags } from '../flags/flags.ts';
import { boardSize, integer } from '../flags/numbers.ts';
import { openEngine } from '../open/engine.ts';
import { hearSignals, print, printJson } from '../output/output.ts';
import { type Column, makeHeader, makeRow } from '../output/table.ts';

const COLUMNS: Column[] = [
  { title: 'depth', right: true },
  { title: 'nodes', right: true, width: 19 },
  { title: 'seconds', right: true, width: 8 },
];
const MAX_DEPTH = 60;
/** Plies that `Board` counts in one go. So few take a moment at most, even on the largest board. */
const UNBROKEN_DEPTH = 3;

export function define(command: Command): void {
  command
    .description('count the leaves of the game tree from the start, to check move generation')
    .argument('<depth>', 'plies to look ahead; a pass is one', integer(0, MAX_DEPTH))
    .option('--size <n>', 'squares along a side of the board', boardSize, 8);
  addFlags(command, 'json').action(run);
}

async function run(
  last: number,
  { size, json }: Flags & { size: number },
  command: Command,
): Promise<void> {
  if (size === 8 && last > MAX_PERFT_DEPTH) {
    command.error(`error: on 8×8, counts past depth ${MAX_PERFT_DEPTH} are too large to be exact`);
  }
  const engine = size === 8 ? await openEngine({ threads: 1, hash: 1 }) : undefined;
  try {
    if (!json) await print(makeHeader(COLUMNS));
    for (let depth = Math.min(1, last); depth <= last; depth++) {
      const start = performance.now();
      const nodes = await (engine?.perft(depth) ?? countOnBoard(new Game(size), depth));
      const seconds = (performance.now() - start) / 1000;
      if (json) await printJson({ depth, nodes, seconds });
      else await print(makeRow(COLUMNS, [depth, makeCount(nodes), seconds.toFixed(3)]));
    }
  } finally {
    await engine?.close();
  }
}

/** `Board` counts on this thread, so the tree is cut into pieces between which Ctrl-C is heard. */
async function countOnBoard(game: Game, depth: number): Promise<number> {
  await hearSignals();
  if (depth <= UNBROKEN_DEPTH || game.isOver) return perft(game.board, game.turn, depth);
  let leaves = 0;
  for (const move of game.legalMoves()) {
    game.play(move);
    leaves += await countOnBoard(game, depth - 1);
    game.undo();
  }
  return leaves;
}
