// The kernels that the package holds. scripts/build-kernel.js compiles each to dist/kernel/NAME.wasm.
import { FIRST_SHAPE, type Shape } from './weights/shape.ts';

export interface KernelDescription {
  readonly shape: Shape;
  /** Whether its memory is shared, which threads need. */
  readonly shared: boolean;
  /** Whether it can also play training games and fit a model. */
  readonly trainer: boolean;
}

/** The shape of the shipped weights. To try another, change this, build, and train. */
const SHAPE: Shape = FIRST_SHAPE;

export const KERNELS = {
  shared: { shape: SHAPE, shared: true, trainer: false },
  single: { shape: SHAPE, shared: false, trainer: false },
  trainer: { shape: SHAPE, shared: true, trainer: true },
} as const satisfies Record<string, KernelDescription>;

export type KernelName = keyof typeof KERNELS;
