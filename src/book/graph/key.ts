import {
  BLACK,
  Board,
  type Color,
  EMPTY,
  type Position,
  type Symmetry,
  WHITE,
} from '../../rules/index.ts';

/**
 * The discs of an 8×8 position as two 64-bit sets, each in two unsigned halves. Bit 0 is a1.
 * A key holds no colour: a position and its colour-swapped twin are the same to the side to move.
 */
export type Key = readonly [
  moverHigh: number,
  moverLow: number,
  otherHigh: number,
  otherLow: number,
];

/** The key of a board as it lies. */
export function keyOf(board: Board, mover: Color): Key {
  let moverHigh = 0;
  let moverLow = 0;
  let otherHigh = 0;
  let otherLow = 0;
  for (let bit = 0; bit < 32; bit++) {
    const low = board.disc(board.pos(bit & 7, bit >> 3));
    if (low === mover) moverLow |= 1 << bit;
    else if (low !== EMPTY) otherLow |= 1 << bit;
    const high = board.disc(board.pos(bit & 7, (bit >> 3) + 4));
    if (high === mover) moverHigh |= 1 << bit;
    else if (high !== EMPTY) otherHigh |= 1 << bit;
  }
  return [moverHigh >>> 0, moverLow >>> 0, otherHigh >>> 0, otherLow >>> 0];
}

const cells = new Int8Array(64);
const scratch = new Board();

/**
 * A key's board, with the side to move as Black. It is good until the next call: making millions
 * of boards would take a third of an import's time.
 */
export function boardOf([moverHigh, moverLow, otherHigh, otherLow]: Key): Board {
  for (let bit = 0; bit < 32; bit++) {
    cells[bit] = ((moverLow >>> bit) & 1) * BLACK + ((otherLow >>> bit) & 1) * WHITE;
    cells[bit + 32] = ((moverHigh >>> bit) & 1) * BLACK + ((otherHigh >>> bit) & 1) * WHITE;
  }
  scratch.setUp(cells);
  return scratch;
}

/** The same discs with the other side to move. */
export function afterPass(key: Key): Key {
  return [key[2], key[3], key[0], key[1]];
}

export function sameKey(a: Key, b: Key): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];
}

/** Whether some square holds a disc of each side, which only a damaged file can say. */
export function hasOverlap(key: Key): boolean {
  return ((key[0] & key[2]) | (key[1] & key[3])) !== 0;
}

/** Whether the four centre squares are taken, as they are in every real game. */
export function hasCentre(key: Key): boolean {
  return ((key[0] | key[2]) & 0x18) === 0x18 && ((key[1] | key[3]) & 0x18000000) === 0x18000000;
}

export function countEmpties(key: Key): number {
  let empties = 64;
  for (const half of key) for (let bits = half | 0; bits !== 0; bits &= bits - 1) empties--;
  return empties;
}

/** How many moves lead to a position from the usual start. Passes do not count. */
export function countMoves(key: Key): number {
  return Math.max(0, 60 - countEmpties(key));
}

/** Reads a key as every book format stores it: two little-endian 64-bit words. */
export function readKey(view: DataView, at: number): Key {
  return [
    view.getUint32(at + 4, true),
    view.getUint32(at, true),
    view.getUint32(at + 12, true),
    view.getUint32(at + 8, true),
  ];
}

export function writeKey(view: DataView, at: number, key: Key): void {
  for (let half = 0; half < 4; half++) view.setUint32(at + 4 * (half ^ 1), key[half], true);
}

/** The four halves of each of the eight images, in the order of `Symmetry`. */
const images = new Uint32Array(8 * 4);

/**
 * The least of a key's eight images, which is the one that books store, and the symmetry that leads
 * to it. The order is Edax's, so that a position goes in and out of its books unchanged.
 */
export function canonicalKey(key: Key): { key: Key; symmetry: Symmetry } {
  for (let half = 0; half < 4; half++) {
    images[half] = key[half];
    images[4 + half] = mirrorColumns(key[half]);
  }
  for (let high = 0; high < 8; high += 2) {
    images[8 + high] = mirrorRows(images[high + 1]);
    images[8 + high + 1] = mirrorRows(images[high]);
  }
  for (let high = 0; high < 16; high += 2) {
    // Swap the two 4×4 quarters that lie off the diagonal, then transpose inside each quarter.
    const swapped = (images[high] ^ (images[high + 1] >>> 4)) & 0x0f0f0f0f;
    images[16 + high] = transposeQuarters(images[high] ^ swapped);
    images[16 + high + 1] = transposeQuarters(images[high + 1] ^ (swapped << 4));
  }

  let least = 0;
  for (let at = 4; at < images.length; at += 4) {
    let half = 0;
    while (half < 3 && images[at + half] === images[least + half]) half++;
    if (images[at + half] < images[least + half]) least = at;
  }
  return {
    key: [images[least], images[least + 1], images[least + 2], images[least + 3]],
    symmetry: (least / 4) as Symmetry,
  };
}

/** The key under which a book stores a position. */
export function storedKey({ board, turn }: Position): Key {
  return canonicalKey(keyOf(board, turn)).key;
}

/** Swaps each bit that `mask` picks with the bit `distance` above it. */
function swapBits(bits: number, mask: number, distance: number): number {
  const differing = (bits ^ (bits >>> distance)) & mask;
  return bits ^ differing ^ (differing << distance);
}

/** A row is a byte, so this reverses each byte: neighbours, then pairs, then fours. */
function mirrorColumns(half: number): number {
  return swapBits(swapBits(swapBits(half, 0x55555555, 1), 0x33333333, 2), 0x0f0f0f0f, 4);
}

function mirrorRows(half: number): number {
  return swapBits(swapBits(half, 0x00ff00ff, 8), 0x0000ffff, 16);
}

/** Swaps the 2×2 blocks off each quarter's diagonal, then the squares off each block's. */
function transposeQuarters(half: number): number {
  return swapBits(swapBits(half, 0x0000cccc, 14), 0x00aa00aa, 7);
}
