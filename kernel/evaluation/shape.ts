// The network's dimensions, as they follow from the kernel's description. A position selects some
// rows of a large table; their sums, and the squares of those, feed a small head, of which there is
// one for each number of empties. The layout below is that of a weights file.
import {
  BOARD_SIZE,
  BY_CORNER,
  FOLDED_PATTERN_PARTS,
  HIDDEN,
  PATTERN_ROWS,
  PLACEMENTS,
  WIDTH_BITS,
} from '../description';

/** Values in a row. 64 fill a cache line. */
export const WIDTH: usize = 1 << WIDTH_BITS;
/** A row has 2 to this power of parts. Each goes to one sum. */
export const PART_BITS = BY_CORNER ? 1 : 0;
export const PART_WIDTH: usize = WIDTH >> PART_BITS;
export const STAGES = BOARD_SIZE * BOARD_SIZE - 3;

/** Each placement has a 16-bit lane. The lanes come in blocks of six vectors, which fit registers. */
export const LANE_BLOCK_BYTES: usize = 96;
export const LANE_BYTES: usize = ((PLACEMENTS + 47) / 48) * LANE_BLOCK_BYTES;

/** Rows for facts that no pattern sees: about the whole board, such as mobility, and a quadrant. */
export const BOARD_FACT_ROWS = 64 + 4 * 24 * 24 + 64;
export const QUADRANT_FACT_ROWS = 1000;
export const BOARD_FACTS = 6;

export const ROWS = PATTERN_ROWS + BOARD_FACT_ROWS + QUADRANT_FACT_ROWS;
export const FOLDED_PARTS =
  FOLDED_PATTERN_PARTS + BOARD_FACT_ROWS + (QUADRANT_FACT_ROWS << PART_BITS);

/** Of the rows that a position selects, those that lie somewhere: placements and quadrants. */
export const PLACED_ROWS = PLACEMENTS + 4;
/** A position's list of parts: first those that go to the four corners in turn, then the board's. */
export const CORNER_PARTS = BY_CORNER ? 2 * PLACED_ROWS : 0;
export const LISTED_PARTS = (PLACED_ROWS << PART_BITS) + BOARD_FACTS;
/** The board's sum, then any corners'. */
export const SUMS: usize = BY_CORNER ? 5 : 1;

/**
 * A head's inputs are the total, then `WIDTH` squares for the hidden layer: the total's, and by
 * corner the sum of the corners' own. This many of them also go straight to the output.
 */
export const DIRECT_INPUTS: usize = BY_CORNER ? PART_WIDTH + WIDTH : PART_WIDTH;

// Fixed point: 1.0 is 128 in a row, or 256 by corner, and 1024 in a head. An output of 1.0 is 16 discs.
export const ROW_BITS = BY_CORNER ? 8 : 7;
export const HEAD_BITS = 10;
export const OUTPUT_DISC_BITS = 4;

// A head, as offsets in bytes. Weights have 16 bits and biases 32.
/** For each pair of inputs, for each hidden unit, the two weights: the order that `dot` wants. */
export const HIDDEN_WEIGHTS = 0;
export const HIDDEN_BIASES = WIDTH * HIDDEN * 2;
/** From the inputs straight to the output. */
export const DIRECT_WEIGHTS = HIDDEN_BIASES + HIDDEN * 4;
export const OUTPUT_WEIGHTS = DIRECT_WEIGHTS + DIRECT_INPUTS * 2;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + HIDDEN * 2;
export const HEAD_BYTES = OUTPUT_BIAS + 32;
