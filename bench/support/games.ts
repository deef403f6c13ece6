import { readFileSync } from 'node:fs';
import type { Engine } from '../../dist/engine/index.js';
import { FormatError, type GameRecord, parseGames } from '../../dist/formats/index.js';
import { Game } from '../../dist/rules/index.js';
import type { Random } from '../../dist/rules/random.js';
import { dataPath } from './run.ts';

/** The games of the WTHOR archive from one year to another. */
export async function readTournamentGames(from: number, to: number): Promise<GameRecord[]> {
  const years = Array.from({ length: to - from + 1 }, (_, i) => `WTH_${from + i}.wtb`);
  const files = [...years, 'WTH.JOU', 'WTH.TRN'].map((name) => ({
    name,
    data: readFileSync(dataPath(`wthor/${name}`)),
  }));
  const records: GameRecord[] = [];
  for await (const entry of parseGames(files)) {
    if (!(entry instanceof FormatError)) records.push(entry);
  }
  return records;
}

/** So many of the items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}

/** A game of the engine's own, shallow and with up to `noise` discs of chance in each choice. */
export async function playLoosely(
  engine: Engine,
  random: Random,
  { empties, noise }: { empties: number; noise: number },
): Promise<Game> {
  const game = new Game();
  while (game.empties > empties && !game.isOver) {
    const { moves } = await engine.analyze(game, { depth: 3 });
    const scores = moves.map(({ score }) => score + noise * random());
    game.play(moves[scores.indexOf(Math.max(...scores))].move);
  }
  return game;
}
