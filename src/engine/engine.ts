import { checkArgument } from '../arguments.ts';
import { Game } from '../rules/game.ts';
import { finalScore } from '../rules/score.ts';
import { EngineError } from './errors.ts';
import { toBitboards } from './kernel/bitboards.ts';
import { analyzeAround } from './known-moves.ts';
import { DEFAULT_LEVEL } from './levels.ts';
import { hasKernel, LEAST_KERNEL, type Loaded, load, threadingFor } from './loading/load.ts';
import type { Platform } from './loading/platform.ts';
import {
  checkAnalyzeOptions,
  checkEngineOptions,
  checkPerftDepth,
  checkRandomGames,
  MAX_EMPTIES,
  readGame,
  SEARCH_OPTIONS,
  squaresOfOnly,
} from './options.ts';
import { assembleCrew, type Crew } from './threads/crew.ts';
import { CallQueue } from './threads/queue.ts';
import type {
  Analysis,
  AnalyzeOptions,
  Engine,
  EngineOptions,
  Progress,
  Solution,
} from './types.ts';
import { shapeOfWeights } from './weights/file.ts';

/** The first level that plays 6×6 from the table of solved openings. Lower ones may err. */
const FIRST_LEVEL_WITH_OPENINGS = 9;

export async function startEngine(platform: Platform, options: EngineOptions): Promise<Engine> {
  checkEngineOptions(options);
  const threading = threadingFor(platform, options);
  const { weights, weightsName = 'weights' } = options;
  const sizeOfWeights = weights && shapeOfWeights(weights, weightsName).size;
  const loaded = new Map<number, Loaded>();
  let { hash } = options;

  async function assemble(size: number): Promise<Crew> {
    const files = loaded.get(size) ?? (await load(platform, { ...options, ...threading }, size));
    loaded.set(size, files);
    const crew = await assembleCrew(platform, { ...files.setup, hash });
    hash = crew.hash;
    return crew;
  }

  /** The kernel that a board needs, if any. */
  function kernelFor(size: number): number | undefined {
    if (sizeOfWeights !== undefined && size !== sizeOfWeights) {
      const [is, isNot] = [sizeOfWeights, size].map((side) => `${side}×${side}`);
      const cause = `these weights are for the ${is} board, not ${isNot}`;
      throw new EngineError('unsupported-size', `${weightsName}: ${cause}`);
    }
    return hasKernel(size) ? size : undefined;
  }

  const first = kernelFor(options.size ?? sizeOfWeights ?? 8) ?? LEAST_KERNEL;
  const crew = await assemble(first);
  const queue = new CallQueue(crew, first, assemble);

  async function analyze(given: string | Game, asked: AnalyzeOptions = {}): Promise<Analysis> {
    checkAnalyzeOptions(asked);
    // Copies, since the caller's game and options may change while this call waits its turn.
    const options = { ...asked, only: asked.only?.slice() };
    const game = new Game(readGame(given).position);
    squaresOfOnly(game, options.only);
    return queue.run(kernelFor(game.size), options.signal, (crew, fail) => {
      const openings = usesOpenings(game, options) ? loaded.get(game.size)?.openings : undefined;
      // If only the best move is wanted and the table has a proof, no other move needs a search.
      const isSettled = options.moves === 1 && options.only === undefined;
      const only = (isSettled && openings?.find(game)?.pv.slice(0, 1)) || options.only;
      return analyzeAround(game, openings?.moves(game) ?? [], { ...options, only }, (rest) =>
        search(crew, game, rest, fail),
      );
    });
  }

  return {
    threads: threading.threads,
    hash: crew.hash,
    shared: threading.shared,
    analyze,

    async solve(given, options = {}): Promise<Solution> {
      checkArgument('options', options, SEARCH_OPTIONS);
      const { signal, onProgress, keepTable } = options;
      const proof = { signal, onProgress, keepTable, exactEmpties: MAX_EMPTIES, moves: 1 };
      const { position, moves, nodes, seconds } = await analyze(given, proof);
      const { move, score, pv } = moves[0] ?? resultOf(new Game(position));
      return { position, move, score, pv, nodes, seconds };
    },

    async evaluate(given): Promise<number> {
      const { position, size, isOver, board, turn } = new Game(readGame(given).position);
      const kernel = kernelFor(size);
      if (isOver) return finalScore(board, turn);
      return queue.run(kernel, undefined, ({ leader }) =>
        leader.call('evaluate', { position, size }),
      );
    },

    async randomGames(count, options = {}): Promise<string[]> {
      checkRandomGames(count, options);
      const { empties = 0, seed = Math.floor(Math.random() * 2 ** 32) } = options;
      const lines = await queue.run(kernelFor(8), undefined, ({ leader }) =>
        leader.call('randomGames', { count, empties, seed }),
      );
      return lines.split('\n');
    },

    async perft(depth, options = {}): Promise<number> {
      checkPerftDepth(depth);
      checkArgument('options', options, SEARCH_OPTIONS);
      const position = toBitboards(new Game().position);
      return queue.run(kernelFor(8), options.signal, ({ leader }) =>
        leader.call('perft', { position, depth }),
      );
    },

    close: () => queue.close(),
    [Symbol.asyncDispose]: () => queue.close(),
  };
}

function resultOf({ board, turn }: Game): { move: null; score: number; pv: string[] } {
  return { move: null, score: finalScore(board, turn), pv: [] };
}

function usesOpenings(
  { empties }: Game,
  { level, depth, exactEmpties = 0 }: AnalyzeOptions,
): boolean {
  if (Math.max(exactEmpties, depth ?? 0) >= empties) return true;
  return depth === undefined && (level ?? DEFAULT_LEVEL) >= FIRST_LEVEL_WITH_OPENINGS;
}

async function search(
  { leader }: Crew,
  game: Game,
  options: AnalyzeOptions,
  fail: (reason: unknown) => void,
): Promise<Analysis> {
  const { position, size } = game;
  const { level, depth, time, usualTime, exactEmpties } = options;
  const { moves, within, keepTable, signal, onProgress } = options;
  const request = {
    position,
    size,
    limits: { level, depth, time, usualTime, exactEmpties },
    wanted: moves === 'all' ? undefined : moves,
    within,
    only: squaresOfOnly(game, options.only),
    keepTable: keepTable === true,
    reports: onProgress !== undefined,
  };
  const found = await leader.call('analyze', request, (progress) => {
    try {
      if (!signal?.aborted) onProgress?.(progress as Progress);
    } catch (error) {
      fail(error);
    }
  });
  return { position, ...found };
}
