import { readFileSync } from 'node:fs';
import { FormatError, parseGames } from '../../dist/formats/index.js';
import { Game } from '../../dist/rules/index.js';
import { createRandom, drawOne } from '../../dist/rules/random.js';
import { dataPath } from './run.ts';

const FFO_FILES = ['1-19', '20-39', '40-59', '60-79'];

export interface Problem {
  position: string;
  /** The exact score of each move that the line lists. */
  exact: Map<string, number>;
}

export function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split(/\r?\n/);
}

/** Lines of OBF: a range of the FFO problems such as `40-44`, or else a file. */
export function readProblems(set: string): string[] {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(set) ?? [];
  if (!first) return readLines(set);
  const all = FFO_FILES.flatMap((range) => readLines(dataPath(`ffo/fforum-${range}.obf`)));
  return all.slice(Number(first) - 1, Number(last));
}

export async function parseProblems(lines: readonly string[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  for await (const entry of parseGames(lines.join('\n'))) {
    if (entry instanceof FormatError) throw entry;
    const exact = new Map(entry.expected?.moves.map(({ move, score }) => [move, score]));
    problems.push({ position: entry.start, exact });
  }
  return problems;
}

/** A position reached by random moves, with at least this many squares empty. */
export function randomPosition(seed: number, empties: number): string {
  const random = createRandom(seed);
  const game = new Game();
  while (game.empties > empties && !game.isOver) {
    game.play(drawOne(game.legalMoves(), random));
  }
  return game.position;
}
