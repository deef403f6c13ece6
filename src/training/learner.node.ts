// The model in training and the samples it learns from, in memory that the fitting threads share.

import type { Shape } from '../assets/shapes.ts';
import { instantiate, shapeOfKernel, weightsViews } from '../engine/kernel/instance.ts';
import { allocate, MEGABYTE, probeKernel } from '../engine/kernel/memory.ts';
import {
  assumeMargins,
  loadWeights,
  makeWeightsFile,
  type WeightsHolder,
} from '../engine/weights/file.ts';
import { corrected, fitCorrections } from './calibration/corrections.ts';
import { fitDeviations } from './calibration/deviations.ts';
import { fitMargins } from './calibration/margins.ts';
import type { Reading } from './calibration/reading.ts';
import { TrainingError } from './errors.ts';
import { SAMPLE_BYTES } from './samples.ts';
import type { Fitting } from './schedule.ts';
import { compileTrainer, startThread, type TrainingThread } from './threads.node.ts';
import type { Trainer } from './trainer.ts';

/** Steps in one call: a tenth of a second, so that a stop is prompt and the rate falls smoothly. */
const STEPS_PER_CALL = 40_000;
/** Enough for an error to within a hundredth of a disc or two. */
export const MOST_CHECKED_SAMPLES = 100_000;
/** With fewer, corrections and margins would be mostly noise. */
const ENOUGH_READINGS = 500;

export class Learner {
  /** The bytes of the model, in floating point. */
  readonly model: Uint8Array;
  /** The model in integers, as the search uses it, with ProbCut's deviations. */
  readonly rounded: Uint8Array;
  readonly #kernel: Trainer;
  readonly #holder: WeightsHolder;
  readonly #threads: TrainingThread[];
  readonly #store: Uint8Array;
  #used = 0;
  /** `rounded` as a file, until it next changes. */
  #file?: Promise<Uint8Array>;

  static async create(threads: number, sampleBytes: number, shape: Shape): Promise<Learner> {
    const module = await compileTrainer(shape);
    const modelBytes = probeKernel<Trainer>(module, true).MODEL_BYTES.value;
    const allocated = allocate(module, { threads, shared: true }, modelBytes + sampleBytes);
    if (!allocated) {
      const size = Math.ceil(sampleBytes / MEGABYTE);
      throw new TrainingError('no-memory', `the ${size} MB that the games need cannot be had`);
    }
    const { memory, free } = allocated;
    const kernel = instantiate<Trainer>(module, memory);
    const learner = new Learner({ kernel, memory, shape: shapeOfKernel(module) }, free, threads);
    await Promise.all(
      learner.#threads.map((each, thread) => each.call('becomeFitter', { module, memory, thread })),
    );
    return learner;
  }

  private constructor(holder: WeightsHolder & { kernel: Trainer }, free: number, threads: number) {
    const { kernel, memory } = holder;
    this.#holder = holder;
    kernel.prepare(threads);
    this.#kernel = kernel;
    this.#threads = Array.from({ length: threads }, startThread);
    this.model = new Uint8Array(memory.buffer, free, kernel.MODEL_BYTES.value);
    this.rounded = weightsViews(kernel, memory).network;
    this.#store = new Uint8Array(memory.buffer, free + this.model.length);
  }

  /** Starts from nothing. */
  initialize(seed: number): void {
    this.#kernel.initializeModel(this.model.byteOffset, BigInt(seed));
    this.#kernel.roundModel(this.model.byteOffset);
    this.calibrate([]);
  }

  /** Starts from a weights file, whose calibration it keeps. */
  async adopt(file: Uint8Array, name: string): Promise<void> {
    await loadWeights(this.#holder, file, name);
    this.#kernel.adoptWeights(this.model.byteOffset);
  }

  /** A checkpoint keeps no margins, so after one is restored they are assumed until measured again. */
  assumeMargins(): void {
    assumeMargins(this.#holder);
  }

  /** Room for more samples, which the caller fills. */
  append(bytes: number): Uint8Array {
    this.#used += bytes;
    return this.latest(bytes);
  }

  latest(bytes: number): Uint8Array {
    return this.#store.subarray(this.#used - bytes, this.#used);
  }

  forgetOldest(bytes: number): void {
    // Through `set`, as `copyWithin` is slow on shared memory.
    this.#store.set(this.#store.subarray(bytes, this.#used));
    this.#used -= bytes;
  }

  /** The model's mean error in discs on some of the store's samples. */
  errorOn(samples: Uint8Array): number {
    const length = Math.min(samples.length / SAMPLE_BYTES, MOST_CHECKED_SAMPLES);
    return this.#kernel.meanError(this.model.byteOffset, samples.byteOffset, length);
  }

  async fit(
    { steps, rateAt, stepsWithOneHead = 0 }: Fitting,
    signal?: AbortSignal,
    onProgress?: (share: number) => void,
  ): Promise<void> {
    const model = this.model.byteOffset;
    const data = { model, samples: this.#store.byteOffset, length: this.#used / SAMPLE_BYTES };
    let taken = 0;
    const stepUntil = (end: number, hasOneHead: boolean): Promise<unknown> =>
      Promise.all(
        this.#threads.map(async (thread) => {
          while (taken < end) {
            signal?.throwIfAborted();
            onProgress?.(taken / steps);
            const order = {
              first: taken,
              steps: Math.min(STEPS_PER_CALL, end - taken),
              rate: rateAt(taken / steps),
              hasOneHead,
            };
            taken += order.steps;
            await thread.call('fit', { ...data, ...order });
          }
        }),
      );
    if (stepsWithOneHead > 0) {
      await stepUntil(stepsWithOneHead, true);
      this.#kernel.spreadFirstHead(model);
    }
    await stepUntil(steps, false);
    this.#kernel.roundModel(model);
    this.#file = undefined;
  }

  /** Fits the search to the rounded weights. Few readings can only say roughly how to prune. */
  calibrate(readings: readonly Reading[]): void {
    this.#file = undefined;
    if (readings.length < ENOUGH_READINGS) {
      fitDeviations(this.#kernel, readings);
      this.assumeMargins();
      return;
    }
    const { kernel, memory, shape } = this.#holder;
    const corrections = fitCorrections(readings, shape.size ** 2 - 3);
    for (const [stage, { gain, offset }] of corrections.entries()) {
      this.#kernel.correctHead(stage, gain, offset);
    }
    const afterwards = readings.map((reading) => corrected(reading, corrections));
    fitDeviations(this.#kernel, afterwards);
    weightsViews(kernel, memory).margins.set(fitMargins(afterwards));
  }

  weightsFile(): Promise<Uint8Array> {
    this.#file ??= makeWeightsFile(this.#holder);
    return this.#file;
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.terminate()));
  }
}
