// Positions that may be puzzles, a game at a time.

import type { Engine } from '../../engine/types.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { Game, PASS, parseTranscript } from '../../rules/index.ts';
import type { Random } from '../../rules/random.ts';
import type { Puzzle } from './puzzle.ts';

/** The least and the most empty squares. */
export type Range = readonly [least: number, most: number];
export type Candidate = Pick<Puzzle, 'position' | 'source'>;

const PLAY_DEPTH = 2;
/** Discs of noise in the choice of each move, so that no two games are alike. */
const PLAY_NOISE = 6;

export function* candidatesOfGames(
  records: readonly GameRecord[],
  [least, most]: Range,
  random: Random,
): Generator<Candidate[]> {
  for (const record of records) {
    const game = new Game(record.start);
    const candidates: Candidate[] = [];
    for (const move of parseTranscript(record.moves, record.size)) {
      if (game.mustPass) game.play(PASS);
      if (game.empties < least) break;
      if (game.empties <= most)
        candidates.push({ position: game.position, source: { record, move } });
      game.play(move);
    }
    yield shuffled(candidates, random);
  }
}

/** Each move keeps the score near zero, since only a close game hangs on one move. */
export async function* candidatesOfSelfPlay(
  engine: Engine,
  [least, most]: Range,
  random: Random,
  signal?: AbortSignal,
): AsyncGenerator<Candidate[]> {
  for (;;) {
    const game = new Game();
    const candidates: Candidate[] = [];
    while (game.empties > least && !game.isOver) {
      // The moves that are not played give several candidates for the price of one game.
      if (game.empties <= most + 1) candidates.push(...positionsAfterEachMove(game));
      const { moves } = await engine.analyze(game.position, { depth: PLAY_DEPTH, signal });
      const distances = moves.map(({ score }) => Math.abs(score) + PLAY_NOISE * random());
      game.play(moves[distances.indexOf(Math.min(...distances))].move);
    }
    yield shuffled(candidates, random);
  }
}

export function positionsAfterEachMove(game: Game): Candidate[] {
  return game
    .legalMoves()
    .map((move) => ({ position: Game.fromTranscript(move, game.position).position }));
}

/** In a random order, so that a range of sizes is not always met at its one end. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
