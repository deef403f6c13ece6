// The network's dimensions, as they follow from the kernel's description. A position selects some
// rows of a large table; their sum, and its squares, feed a small head, of which there is one for
// each number of empties. The layout below is that of a weights file.
import {
  BOARD_SIZE,
  FOLDED_PATTERN_ROWS,
  HIDDEN,
  PATTERN_ROWS,
  PLACEMENTS,
  WIDTH_BITS,
} from '../description';

/** Values in a row. 64 fill a cache line. */
export const WIDTH: usize = 1 << WIDTH_BITS;
export const STAGES = BOARD_SIZE * BOARD_SIZE - 3;

/** Each placement has a 16-bit lane. The lanes come in blocks of six vectors, which fit registers. */
export const LANE_BLOCK_BYTES: usize = 96;
export const LANE_BYTES: usize = ((PLACEMENTS + 47) / 48) * LANE_BLOCK_BYTES;

/** Rows for facts that no pattern sees, such as mobility. */
export const FACT_ROWS = 64 + 4 * 24 * 24 + 64 + 1000;
export const FACTS = 10;

export const ROWS = PATTERN_ROWS + FACT_ROWS;
export const FOLDED_ROWS = FOLDED_PATTERN_ROWS + FACT_ROWS;
export const ROWS_PER_POSITION = PLACEMENTS + FACTS;

// Fixed point: 1.0 is 128 in a row and 1024 in a head. An output of 1.0 is 16 discs.
export const ROW_BITS = 7;
export const HEAD_BITS = 10;
export const OUTPUT_DISC_BITS = 4;

// A head, as offsets in bytes. Weights have 16 bits and biases 32.
/** For each pair of inputs, for each hidden unit, the two weights: the order that `dot` wants. */
export const HIDDEN_WEIGHTS = 0;
export const HIDDEN_BIASES = WIDTH * HIDDEN * 2;
/** From the sum straight to the output. */
export const DIRECT_WEIGHTS = HIDDEN_BIASES + HIDDEN * 4;
export const OUTPUT_WEIGHTS = DIRECT_WEIGHTS + WIDTH * 2;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + HIDDEN * 2;
export const HEAD_BYTES = OUTPUT_BIAS + 32;
