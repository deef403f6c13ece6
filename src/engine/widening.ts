// How a score's margin changes with the lead and with depth. The book shares this, so it must not
// import the kernel.

/** A lead of this many discs doubles the margin. */
const DOUBLING_LEAD = 64;
/** How many times wider the margin of `score` is than that of a level position. */
export function widening(score: number): number {
  return 1 + Math.abs(score) / DOUBLING_LEAD;
}

/** So many more plies divide a margin by e. */
const PLIES_TO_NARROW = 15;

/** What is left of a margin after searching so many plies deeper. */
export function narrowing(plies: number): number {
  return Math.exp(-plies / PLIES_TO_NARROW);
}
