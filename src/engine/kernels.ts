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
const SHAPE: Shape = { ...FIRST_SHAPE, byCorner: true };

const SHAPE_6: Shape = {
  size: 6,
  width: 32,
  hidden: 16,
  patterns: [
    'a1 b1 c1 a2 b2 c2 a3 b3 c3',
    'a1 b1 c1 d1 e1 f1 b2 e2',
    'a1 b1 c1 d1 a2 b2 c2 d2',
    'b1 c1 d1 e1 b2 c2 d2 e2',
    'a2 b2 c2 d2 e2 f2',
    'a3 b3 c3 d3 e3 f3',
    'a1 b2 c3 d4 e5 f6',
    'b1 c2 d3 e4 f5',
    'c1 d2 e3 f4',
  ],
};

/** The shape that a new network for a board gets. */
export function shapeFor(size: number): Shape {
  return size === 6 ? SHAPE_6 : SHAPE;
}

/** Any 4×4 position is solved at once, so this network is the least there is, and stays at zero. */
const SHAPE_4: Shape = { size: 4, width: 16, hidden: 16, patterns: ['a1'] };

export const KERNELS = {
  shared: { shape: SHAPE, shared: true, trainer: false },
  single: { shape: SHAPE, shared: false, trainer: false },
  trainer: { shape: SHAPE, shared: true, trainer: true },
  'shared-first': { shape: FIRST_SHAPE, shared: true, trainer: false },
  'single-first': { shape: FIRST_SHAPE, shared: false, trainer: false },
  'trainer-first': { shape: FIRST_SHAPE, shared: true, trainer: true },
  'shared-6x6': { shape: SHAPE_6, shared: true, trainer: false },
  'single-6x6': { shape: SHAPE_6, shared: false, trainer: false },
  'trainer-6x6': { shape: SHAPE_6, shared: true, trainer: true },
  'single-4x4': { shape: SHAPE_4, shared: false, trainer: false },
} as const satisfies Record<string, KernelDescription>;
