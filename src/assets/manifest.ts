// Every file of the package that is not JavaScript, and which of them belong together.

import { FIRST_SHAPE, isSameShape, SHAPE_4, SHAPE_6, SHAPE_8, type Shape } from './shapes.ts';

/**
 * The files that a page may fetch. Each address is written out in full, in the form that Vite and
 * webpack look for, so that they copy the file along with the page.
 */
export const ASSETS = {
  'book.bin': () => new URL('../../assets/book.bin', import.meta.url),
  'people.bin': () => new URL('../../assets/people.bin', import.meta.url),
  'weights.bin': () => new URL('../../assets/weights.bin', import.meta.url),
  'weights-6x6.bin': () => new URL('../../assets/weights-6x6.bin', import.meta.url),
  'openings-6x6.json': () => new URL('../../assets/openings-6x6.json', import.meta.url),
  'picture-squares.bin': () => new URL('../../assets/picture-squares.bin', import.meta.url),
  'picture-labels.bin': () => new URL('../../assets/picture-labels.bin', import.meta.url),
  'kernel.wasm': () => new URL('../kernel/kernel.wasm', import.meta.url),
  'kernel-first.wasm': () => new URL('../kernel/kernel-first.wasm', import.meta.url),
  'kernel-6x6.wasm': () => new URL('../kernel/kernel-6x6.wasm', import.meta.url),
  'kernel-4x4.wasm': () => new URL('../kernel/kernel-4x4.wasm', import.meta.url),
};

export type Asset = keyof typeof ASSETS;

/** A file's path in the package. Kernels are built, and the rest is kept in git. */
export function pathOf(name: string): string {
  return `${name.endsWith('.wasm') ? 'dist/kernel' : 'assets'}/${name}`;
}

/** A shape of network, with its files. scripts/build-kernel.js compiles the kernels from this. */
export interface Network {
  readonly shape: Shape;
  readonly kernel: Asset;
  /** The kernel that can also play training games and fit a model. It may be the same file. */
  readonly trainer?: string;
  readonly weights?: Asset;
  readonly openings?: Asset;
}

/** The first network for a size of board is its usual one. */
export const NETWORKS: readonly Network[] = [
  { shape: SHAPE_8, kernel: 'kernel.wasm', trainer: 'trainer.wasm', weights: 'weights.bin' },
  // For weights and training runs that users have kept.
  { shape: FIRST_SHAPE, kernel: 'kernel-first.wasm', trainer: 'kernel-first.wasm' },
  {
    shape: SHAPE_6,
    kernel: 'kernel-6x6.wasm',
    trainer: 'kernel-6x6.wasm',
    weights: 'weights-6x6.bin',
    openings: 'openings-6x6.json',
  },
  { shape: SHAPE_4, kernel: 'kernel-4x4.wasm' },
];

/** The network of this shape, or else the board's usual one, whose kernel will say how they differ. */
export function networkFor(size: number, shape?: Shape): Network | undefined {
  const choices = NETWORKS.filter((network) => network.shape.size === size);
  return choices.find((network) => shape && isSameShape(network.shape, shape)) ?? choices[0];
}

/** The shape that a new network for a board gets. */
export function shapeFor(size: number): Shape {
  return networkFor(size)?.shape ?? SHAPE_8;
}
