// The network's dimensions. A position selects some rows of a large table; their sum, and its
// squares, feed a small head, of which there is one for each number of empties. These numbers define
// the weights format.

/** Values in a row: one cache line. */
export const WIDTH_BITS = 6;
export const WIDTH: usize = 1 << WIDTH_BITS;
/** Units in a head's hidden layer. */
export const HIDDEN: usize = 16;
export const STAGES = 61;

/** Patterns on the board, each in a 16-bit lane; the lanes fill six vectors. */
export const PLACEMENTS = 46;
export const LANE_BYTES: usize = 96;

/** Rows for the patterns: with each filling apart, and with mirror images folded together. */
export const PATTERN_ROWS = 226233;
const FOLDED_PATTERN_ROWS = 143478;

/** Rows for facts that no pattern sees, such as mobility. */
export const FACT_ROWS = 64 + 4 * 24 * 24 + 64 + 1000;
const FACTS = 10;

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
