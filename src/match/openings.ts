import type { Engine } from '../engine/types.ts';
import { type GameRecord, toGame } from '../formats/record/record.ts';
import { balancedOpenings, type OpeningOptions } from '../player/openings.ts';
import { Game } from '../rules/index.ts';
import { createRandom } from '../rules/random.ts';

/** Balanced openings from the engine, as many as are taken. */
export async function* dealtOpenings(
  engine: Engine,
  options: OpeningOptions,
): AsyncGenerator<Game> {
  for await (const moves of balancedOpenings(engine, options)) {
    yield Game.fromTranscript(moves.join(''), options.size);
  }
}

/**
 * So many openings from a list, which starts again if it runs out. A longer list is sampled at
 * random, because lists are sorted and their first lines are much alike.
 */
export function* listedOpenings(
  records: readonly GameRecord[],
  count: number,
  seed?: number,
): Generator<Game> {
  const random = createRandom(seed);
  const order = records.map((record) => ({ record, rank: random() }));
  if (records.length > count) order.sort((a, b) => a.rank - b.rank);
  for (let i = 0; i < count; i++) yield toGame(order[i % order.length].record);
}
