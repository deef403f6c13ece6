// What an engine's worker can be asked. One worker leads, and the others help.
import type { Position } from '../../rules/position.ts';
import { type Bitboards, instantiate, type Kernel } from '../kernel/instance.ts';
import type { Progress } from '../types.ts';
import { analyze, evaluate, type Findings, type SearchRequest } from './analyze.ts';
import { kernelSearcher } from './kernel-searcher.ts';
import { becomeLeader, type KernelSetup } from './leader.ts';
import { countLeaves } from './perft.ts';
import { plainSearcher } from './plain-searcher.ts';
import { playRandomGames, type RandomGamesRequest } from './random-games.ts';
import type { Searcher } from './searcher.ts';

let kernel: Kernel;
let memory: WebAssembly.Memory;
let onKernel: Searcher<Bitboards>;
/** The plain search, for the most recent size of board that has no kernel. */
let onBoard: Searcher<Position> | undefined;
let stopFlag: Int32Array | undefined;
/** Set by the running search, to say when its time limit has passed. */
let isOutOfTime = (): boolean => false;

function isInterrupted(): boolean {
  return stopFlag !== undefined && Atomics.load(stopFlag, 0) !== 0;
}

function shouldStop(): boolean {
  return isInterrupted() || isOutOfTime();
}

function searcherFor(size: number): Searcher<unknown> {
  if (size === onKernel.size) return onKernel;
  if (onBoard?.size !== size) onBoard = plainSearcher(size, shouldStop);
  return onBoard;
}

export const engineTasks = {
  async lead(
    setup: KernelSetup & { stopFlag?: Int32Array },
  ): Promise<{ memory?: WebAssembly.Memory; hash: number }> {
    const leader = await becomeLeader(setup, shouldStop);
    ({ kernel, memory } = leader);
    onKernel = kernelSearcher(leader);
    stopFlag = setup.stopFlag;
    return { memory: setup.shared ? leader.memory : undefined, hash: leader.hash };
  },

  help(place: { module: WebAssembly.Module; memory: WebAssembly.Memory; thread: number }): void {
    instantiate(place.module, place.memory).help(place.thread);
  },

  analyze(
    request: SearchRequest & { size: number },
    report: (progress: Progress) => void,
  ): Findings {
    return analyze(searcherFor(request.size), request, report, (poll) => {
      isOutOfTime = poll;
    });
  },

  evaluate({ position, size }: { position: string; size: number }): number {
    isOutOfTime = () => false;
    return evaluate(searcherFor(size), position);
  },

  randomGames: (request: RandomGamesRequest): string => playRandomGames(kernel, memory, request),

  perft({ position, depth }: { position: Bitboards; depth: number }): number {
    return countLeaves(kernel, position, depth, isInterrupted);
  },
};

export type EngineTasks = typeof engineTasks;
