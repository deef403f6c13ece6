import type { Command } from 'commander';
import { Book } from '../dist/book/book.js';
import { encodeTable } from '../dist/book/file/codec.js';
import { backUp } from '../dist/book/graph/back-up.js';
import { Table } from '../dist/book/graph/table.js';
import { growByDoubt, replacingLostLeaves } from '../dist/book/growth/grow.js';
import { Plays } from '../dist/book/growth/plays.js';
import { findLeaf, type Search } from '../dist/book/growth/search.js';
import { createEngine, type Engine } from '../dist/engine/index.node.js';
import { Game } from '../dist/rules/index.js';
import { spread } from './support/games.ts';
import { parseProblems, readProblems } from './support/positions.ts';
import { dataPath } from './support/run.ts';
import { mean, quantile } from './support/statistics.ts';

interface Flags {
  set: string;
  books: number;
  positions: number;
  depth: number[];
}

export function define(command: Command): void {
  command
    .description(
      "grow small books below solved positions, and see how often the books' margins hold",
    )
    .option('--set <set>', 'FFO problems or an OBF file', dataPath('endgames/hard-30.obf'))
    .option('--books <n>', 'how many of its positions to take', Number, 100)
    .option('--positions <n>', 'of each book', Number, 40)
    .option(
      '--depth <depths>',
      'of the searches',
      (list) => list.split(',').map(Number),
      [6, 10, 14],
    )
    .action(measure);
}

async function growBelow(
  engine: Engine,
  root: Game,
  positions: number,
  depth: number,
): Promise<Book> {
  const search: Search = async function* (questions) {
    for (const question of questions) yield findLeaf(engine, { ...question, depth });
  };
  const table = new Table();
  const options = { search, positions, depth, plays: new Plays().add(root) };
  for await (const _ of replacingLostLeaves(table, growByDoubt(table, options), options));
  await backUp(table);
  return Book.decode(encodeTable(table));
}

async function measure({ set, books, positions, depth: depths }: Flags): Promise<void> {
  const problems = await parseProblems(spread(readProblems(set), books));
  const engine = await createEngine({ threads: 1, hash: 4 });
  for (const depth of depths) {
    const found: { error: number; margin: number }[] = [];
    for (const { position, exact } of problems) {
      const root = new Game(position);
      const book = await growBelow(engine, root, positions, depth);
      for (const { move, score, margin } of book.moves(root)) {
        const truth = exact.get(move);
        if (truth !== undefined) found.push({ error: Math.abs(score - truth), margin });
      }
    }
    const held = mean(found.map(({ error, margin }) => Number(error <= margin)));
    const ratios = found.map(({ error, margin }) => error / margin);
    console.log(
      `depth ${depth}: ${(100 * held).toFixed(1)}% of ${found.length} moves are within their margin,`,
      `which averages ${mean(found.map(({ margin }) => margin)).toFixed(2)};`,
      `nine in ten are within ${quantile(ratios, 0.9).toFixed(2)} times it`,
    );
  }
  await engine.close();
}
