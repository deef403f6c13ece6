// What differs between builds. scripts/describe-shape.js writes the values, from src/assets/shapes.ts.

export declare const BOARD_SIZE: i32;
/** A row holds 2 to this power of values. */
export declare const WIDTH_BITS: i32;
/** Units in a head's hidden layer. */
export declare const HIDDEN: usize;
/** Whether a row has two parts, each for one corner, or is one part, for the whole board. */
export declare const BY_CORNER: bool;

/** Patterns on the board, counting each turned or mirrored image. */
export declare const PLACEMENTS: i32;
/** The patterns' rows, one for each filling, and their parts once mirror images are folded together. */
export declare const PATTERN_ROWS: i32;
export declare const FOLDED_PATTERN_PARTS: i32;

/**
 * For each pattern: its number of squares and of placements; whether its mirror image exchanges a
 * row's two corners; for each digit of its index, the digit that its mirror image has there; then
 * each placement's squares, lowest digit first. By corner, placements come in fours, whose first
 * parts go to a1, a8, h1 and h8.
 */
export declare const PATTERNS: StaticArray<u8>;
/** For each four placements, and then for the quadrants: the swizzle that sorts second parts by corner. */
export declare const SECOND_CORNERS: StaticArray<u8>;
