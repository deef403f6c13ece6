// What a training worker can be asked: either to play games, or to share in fitting a model.

import { instantiate } from '../engine/kernel/instance.ts';
import { kernelSearcher } from '../engine/worker/kernel-searcher.ts';
import { becomeLeader, type KernelSetup, type Leader } from '../engine/worker/leader.ts';
import { readGame } from './calibration/measure.ts';
import type { Reading } from './calibration/reading.ts';
import { GAME_BYTES, positionsOf, SAMPLE_BYTES } from './samples.ts';
import type { Batch } from './schedule.ts';
import type { Trainer } from './trainer.ts';

/** Room for one game's samples, in whole cache lines. */
const SPARE_BYTES = 64 * Math.ceil(GAME_BYTES / 64);
/** The search that plays the games whose positions are read for calibration. */
const CALIBRATION_PLAY = { depth: 3, exactEmpties: 10 };

export interface FitOrder {
  readonly model: number;
  readonly samples: number;
  readonly length: number;
  readonly steps: number;
  readonly rate: number;
  readonly first: number;
  readonly hasOneHead: boolean;
}

let player: Leader<Trainer>;
let fitter: Trainer;

function playGames({ seed, games, depth, exactEmpties }: Batch): Uint8Array {
  const { kernel, memory, free } = player;
  const samples = new Uint8Array(games * GAME_BYTES);
  let end = 0;
  // A cleared table makes the games the same on any worker.
  kernel.beginSearch(false);
  for (let game = 0; game < games; game++) {
    // The side that solves first has an advantage. The colours take turns, to keep labels unbiased.
    const solvedFrom = exactEmpties - ((seed + game) % 2);
    const length = kernel.playGame(free, BigInt(seed + game), depth, solvedFrom) * SAMPLE_BYTES;
    samples.set(new Uint8Array(memory.buffer, free, length), end);
    end += length;
  }
  return samples.slice(0, end);
}

export const trainingTasks = {
  async becomePlayer(setup: KernelSetup): Promise<void> {
    player = await becomeLeader(setup, undefined, SPARE_BYTES);
  },

  play: playGames,

  measure(batch: Batch): Reading[] {
    const positions = positionsOf(playGames({ ...batch, ...CALIBRATION_PLAY }));
    return readGame(kernelSearcher(player), positions, batch);
  },

  becomeFitter(place: {
    module: WebAssembly.Module;
    memory: WebAssembly.Memory;
    thread: number;
  }): void {
    fitter = instantiate(place.module, place.memory);
    fitter.becomeThread(place.thread);
  },

  fit({ model, samples, length, steps, rate, first, hasOneHead }: FitOrder): void {
    fitter.fit(model, samples, length, steps, rate, BigInt(first), hasOneHead);
  },
};

export type TrainingTasks = typeof trainingTasks;
