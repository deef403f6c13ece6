import { checkArgument } from '../arguments.ts';
import { Game } from '../rules/game.ts';
import { finalScore } from '../rules/score.ts';
import { assembleCrew } from './crew.ts';
import { EngineError } from './errors.ts';
import {
  checkAnalyzeOptions,
  checkEngineOptions,
  checkPerftDepth,
  MAX_EMPTIES,
  readGame,
  readOnly,
  SEARCH_OPTIONS,
} from './options.ts';
import type { Platform } from './platform.ts';
import { CallQueue } from './queue.ts';
import { MOST_DEFAULT_THREADS } from './thread-counts.ts';
import type {
  Analysis,
  AnalyzeOptions,
  Engine,
  EngineOptions,
  Progress,
  Solution,
} from './types.ts';
import { toBitboards } from './worker/bitboards.ts';
import type { Setup } from './worker/leader.ts';

async function load(platform: Platform, options: EngineOptions): Promise<Setup> {
  const shared = options.shared ?? platform.canShare;
  if (shared && !platform.canShare) {
    throw new EngineError('bad-option', 'shared memory needs a cross-origin isolated page');
  }
  // The system promises any amount, and kills the process only when it is used.
  const { megabytes = Infinity } = platform;
  if ((options.hash ?? 0) >= megabytes) {
    const cause = `this machine has ${Math.floor(megabytes)} MB`;
    throw new EngineError(
      'out-of-memory',
      `a hash table of ${options.hash} MB cannot be had: ${cause}`,
    );
  }
  const threads = shared ? (options.threads ?? Math.min(platform.cores, MOST_DEFAULT_THREADS)) : 1;
  const weightsName = options.weightsName ?? 'weights';
  try {
    const [module, weights] = await Promise.all([
      platform.readKernel(shared).then((bytes) => WebAssembly.compile(bytes)),
      options.weights ?? platform.readWeights(),
    ]);
    return { module, shared, threads, hash: options.hash, weights, weightsName };
  } catch (cause) {
    const message = `the engine did not load: ${(cause as Error).message}`;
    throw new EngineError('load-failed', message, { cause });
  }
}

export async function startEngine(platform: Platform, options: EngineOptions): Promise<Engine> {
  checkEngineOptions(options);
  const setup = await load(platform, options);
  const crew = await assembleCrew(platform, setup);
  const queue = new CallQueue(crew, platform, setup);
  const ownWeights = options.weights !== undefined;

  async function analyze(given: string | Game, options: AnalyzeOptions = {}): Promise<Analysis> {
    checkAnalyzeOptions(options);
    const game = readGame(given);
    const { position, size } = game;
    if (ownWeights && size !== 8) {
      const cause = `these weights are for 8×8, not ${size}×${size}`;
      throw new EngineError('unsupported-size', `${setup.weightsName}: ${cause}`);
    }
    const { level, depth, time, exactEmpties, moves, within, keepTable, signal, onProgress } =
      options;
    const request = {
      position,
      size,
      limits: { level, depth, time, exactEmpties },
      wanted: moves === 'all' ? undefined : moves,
      within,
      only: readOnly(game, options.only),
      keepTable: keepTable === true,
      reports: onProgress !== undefined,
    };
    const found = await queue.run(signal, ({ leader }, fail) =>
      leader.call('analyze', request, (progress) => {
        try {
          if (!signal?.aborted) onProgress?.(progress as Progress);
        } catch (error) {
          fail(error);
        }
      }),
    );
    return { position, ...found };
  }

  return {
    threads: setup.threads,
    hash: crew.hash,
    shared: setup.shared,
    analyze,

    async solve(given, options = {}): Promise<Solution> {
      checkArgument('options', options, SEARCH_OPTIONS);
      const { signal, onProgress, keepTable } = options;
      const proof = { signal, onProgress, keepTable, exactEmpties: MAX_EMPTIES, moves: 1 };
      const { position, moves, nodes, seconds } = await analyze(given, proof);
      const { move, score, pv } = moves[0] ?? resultOf(new Game(position));
      return { position, move, score, pv, nodes, seconds };
    },

    async perft(depth, options = {}): Promise<number> {
      checkPerftDepth(depth);
      checkArgument('options', options, SEARCH_OPTIONS);
      const position = toBitboards(new Game().position);
      return queue.run(options.signal, ({ leader }) => leader.call('perft', { position, depth }));
    },

    close: () => queue.close(),
  };
}

function resultOf({ board, turn }: Game): { move: null; score: number; pv: string[] } {
  return { move: null, score: finalScore(board, turn), pv: [] };
}
