// What differs between builds. scripts/describe-shape.js writes the values, from src/engine/kernels.ts.

export declare const BOARD_SIZE: i32;
/** A row holds 2 to this power of values. */
export declare const WIDTH_BITS: i32;
/** Units in a head's hidden layer. */
export declare const HIDDEN: usize;

/** Patterns on the board, counting each turned or mirrored image. */
export declare const PLACEMENTS: i32;
/** Rows for the patterns: with each filling apart, and with mirror images folded together. */
export declare const PATTERN_ROWS: i32;
export declare const FOLDED_PATTERN_ROWS: i32;

/**
 * For each pattern: its number of squares and of placements; for each digit of its index, the digit
 * that its mirror image has there; then each placement's squares, lowest digit first.
 */
export declare const PATTERNS: StaticArray<u8>;
