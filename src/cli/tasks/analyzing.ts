// Analyses one position, as a job, so that many can run side by side.

import * as v from 'valibot';
import { openSlotEngine } from '../../engine/job.node.ts';
import type { Engine } from '../../engine/types.ts';
import { toGame } from '../../formats/record/record.ts';
import type { Context, Job } from '../../jobs/job.ts';
import { loadModel } from '../../people/load.ts';
import { Prospect } from '../../people/prospect.ts';
import {
  type Analysis,
  type AnalyzeOptions,
  createPlayer,
  type Limits,
  type MoveBook,
  type Player,
} from '../../player/index.ts';
import type { Game } from '../../rules/index.ts';

const INPUT = v.object({
  start: v.string(),
  moves: v.string(),
  finalPass: v.optional(v.boolean()),
});

type Progress = Parameters<NonNullable<AnalyzeOptions['onProgress']>>[0];

/** The answer at depth 0. No move is scored, so they are listed only for their chances. */
export interface Evaluation {
  position: string;
  score: number;
  moves: { move: string; chance: number }[];
}

interface Analyst extends Context {
  engine: Engine;
  player: Player;
}

export function createAnalysisJob(
  book: MoveBook | undefined,
  { moves, ...limits }: Limits & Pick<AnalyzeOptions, 'moves'>,
): Job<v.InferOutput<typeof INPUT>, Analysis | Evaluation, Analyst, Progress> {
  const isStatic = limits.depth === 0;
  return {
    name: 'analyze',
    version: 1,
    input: INPUT,
    async open(setup): Promise<Analyst> {
      const engine = await openSlotEngine(setup);
      const player = await createPlayer({ engine, book, ...(!isStatic && limits) });
      return { engine, player, close: () => engine.close() };
    },
    run: (record, { engine, player }, options) =>
      isStatic
        ? evaluate(engine, toGame(record), limits)
        : player.analyze(toGame(record), { moves, ...options }),
  };
}

async function evaluate(engine: Engine, game: Game, { rating }: Limits): Promise<Evaluation> {
  const evaluation = { position: game.position, score: await engine.evaluate(game), moves: [] };
  if (rating === undefined || game.isOver) return evaluation;
  const prospect = new Prospect(await loadModel(), game);
  const moves = game
    .legalMoves()
    .map((move) => ({ move, chance: prospect.chanceOf([move], rating) }));
  return { ...evaluation, moves };
}
