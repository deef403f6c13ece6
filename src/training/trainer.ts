// The host's view of what kernel/trainer.ts exports.

import type { Kernel } from '../engine/kernel/instance.ts';

export interface Trainer extends Kernel {
  readonly MODEL_BYTES: WebAssembly.Global;
  probeDepth(empties: number, depth: number): number;
  setDeviations(empties: number, depth: number, ofProbe: number, ofEvaluation: number): void;
  playGame(samples: number, seed: bigint, depth: number, exactEmpties: number): number;
  initializeModel(model: number, seed: bigint): void;
  adoptWeights(model: number): void;
  spreadFirstHead(model: number): void;
  roundModel(model: number): void;
  correctHead(stage: number, gain: number, offset: number): void;
  meanError(model: number, samples: number, length: number): number;
  fit(
    model: number,
    samples: number,
    length: number,
    steps: number,
    rate: number,
    first: bigint,
    hasOneHead: boolean,
  ): void;
}
