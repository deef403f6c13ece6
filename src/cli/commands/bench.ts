import type { Command } from 'commander';
import { MAX_THREADS } from '../../engine/threads/counts.ts';
import { Game } from '../../rules/index.ts';
import { makeCount } from '../../words/count.ts';
import { addFlags, type Flags } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { openEngine } from '../open/engine.ts';
import { print, printJson } from '../output/output.ts';
import { type Column, makeHeader, makeRow } from '../output/table.ts';

/** Games that flipline played against itself, up to where they are solved. */
const GAMES = [
  'f5f6e6d6e7f3c7d7c3c4d3g5g6c2g2g4c6e2d8b8c5b5b4b3a5e3c8e8f2b6f7h6c1d2d1e1f4f8h3g3',
  'f5d6c4d3c3g6d2d1e2f4e6c6g4f3e3e7f1g5f6f2d8f8e8h4h6c2g8c5h3h2g3d7h5h7b6b7b4a4b3c7',
  'f5f6f7f4d3c5g4g7d6g5h8d7b6e3c7e6e7h3h5g6f3c8d8e2e1c6h4b4b5a5a6c4a3a4h2f8e8h6b3c3',
  'f5f4g3c6d3f6c4g5d6c5b4e6e7b5h5a3a5d8e8a4a2e2c2c3a6c1c8d7e3f8g8b3d2f7f1e1f2f3g6d1',
];
/** Each is also searched after this many moves, at this level. */
const MIDGAME = { moves: 22, level: 18 };
/** Fixed, because the node count depends on it. */
const HASH = 64;

const COLUMNS: Column[] = [
  { title: 'search', width: 20 },
  { title: 'nodes', right: true, width: 13 },
  { title: 'seconds', right: true },
  { title: 'nodes a second', right: true },
];

interface Work {
  nodes: number;
  seconds: number;
}

export function define(command: Command): void {
  command
    .description('time a fixed set of searches; on one thread, the node count is the same anywhere')
    .option('--threads <n>', 'threads to search on', integer(1, MAX_THREADS), 1);
  addFlags(command, 'hash', 'weights', 'json').action(run);
}

async function run(flags: Flags): Promise<void> {
  const total = { nodes: 0, seconds: 0 };
  function show(search: string, { nodes, seconds }: Work): Promise<void> {
    if (flags.json) return printJson({ search, nodes, seconds });
    const speed = makeCount(nodes / seconds);
    return print(makeRow(COLUMNS, [search, makeCount(nodes), seconds.toFixed(2), speed]));
  }
  function count(search: string, work: Work): Promise<void> {
    total.nodes += work.nodes;
    total.seconds += work.seconds;
    return show(search, work);
  }

  const engine = await openEngine({ hash: HASH, ...flags });
  try {
    if (!flags.json) await print(makeHeader(COLUMNS));
    for (const [i, moves] of GAMES.entries()) {
      const midgame = Game.fromTranscript(moves.slice(0, 2 * MIDGAME.moves));
      const analysis = await engine.analyze(midgame, { level: MIDGAME.level, moves: 1 });
      await count(`game ${i + 1}, level ${MIDGAME.level}`, analysis);
      const endgame = Game.fromTranscript(moves);
      await count(`game ${i + 1}, solve ${endgame.empties}`, await engine.solve(endgame));
    }
    await show('total', total);
  } finally {
    await engine.close();
  }
}
