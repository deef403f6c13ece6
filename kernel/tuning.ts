// Every threshold of the search. Changing one changes speed or strength, never an exact score.

/** Up to this many empties, moves are tried by their squares alone; to one more if no cut is expected. */
export const UNSORTED_EMPTIES = 7;
/** From this many empties, a node that is expected to cut takes a closer look at its moves. */
export const CLOSE_LOOK_EMPTIES = 11;
/** Up to this many empties, a proof needs no evaluation and no shared table. */
export const SORTED_EMPTIES = 11;
/** The same limit where the evaluation is far from the window. */
export const LOPSIDED_EMPTIES = 15;
/** How far that is, in score units, for each empty past `SORTED_EMPTIES`. */
export const LOPSIDED_STEP = 64;
/** From this many empties, a node that is expected to cut first looks its children up in the cache. */
export const CACHE_LOOKAHEAD_EMPTIES = 9;

/** Stable discs are counted only if the opponent has this many discs more than a cut needs, on 8×8. */
export const UNSTABLE_DISCS = 10;

/** Entries in a thread's private cache for each number of empties, as a power of two. */
export const CACHE_BITS = 10;
/** From this many empties, threads pool their caches. */
export const POOLED_EMPTIES = 10;
/** The entries that each thread gives to the pool for each number of empties, as a power of two. */
export const POOL_BITS = 13;
/** A thread's recent evaluations, as a power of two. More would miss the processor's cache. */
export const MEMO_BITS = 13;

/** Weights for sorting moves near the end, fitted to the cost of their subtrees. */
export const REPLY_WEIGHT = 16;
export const EDGE_REPLY_WEIGHT = 8;
export const FRONTIER_WEIGHT = 4;
export const CORNER_WEIGHT = 8;
export const BESIDE_CORNER_WEIGHT = 8;
export const EDGE_DISC_WEIGHT = 4;
/** The weights of the closer look, beside `REPLY_WEIGHT`. */
export const CLOSE_EDGE_REPLY_WEIGHT = 4;
export const CLOSE_FRONTIER_WEIGHT = 3;
export const CLOSE_BESIDE_CORNER_WEIGHT = 16;
export const HOLE_REPLY_WEIGHT = 8;
export const NEXT_MOVE_WEIGHT = 6;
export const OWN_HOLE_WEIGHT = 12;
export const THEIR_FRONTIER_WEIGHT = 5;
export const STABLE_EDGE_WEIGHT = 3;

/** From this depth, the evaluation sorts the moves. */
export const EVALUATED_ORDER_DEPTH = 3;
/** What each reply costs a move in that order while solving, in score units. */
export const ENDGAME_REPLY_COST = 36;
/** Sorting searches one ply deeper for every so many plies past the start. */
export const MIDGAME_ORDER_START = 11;
export const MIDGAME_ORDER_STEP = 3;
export const ENDGAME_ORDER_START = 18;
export const ENDGAME_ORDER_STEP = 3;
/** A sorting search does not tell apart moves that are this far below alpha, in score units. */
export const ORDER_WINDOW = 160;

/** From this many empties, a proof sorts its likeliest moves by the size of their trees. */
export const SIZED_EMPTIES = 15;
/** That estimate looks one ply further for every so many empties past those. */
export const SIZING_STEP = 4;
/** And no further than this, since it cannot be stopped. */
export const MOST_SIZING_PLIES = 4;
/** The likeliest moves cost at most this more than the cheapest, and this again for each empty past those. */
export const SIZED_WINDOW = 90;
export const SIZED_WINDOW_STEP = 16;
/** The same within the estimate. */
export const INNER_SIZED_WINDOW = 64;
/** For each empty past those, the evaluation may be this far below alpha, and a cut still be likely enough. */
export const SIZING_DOUBT = 8;
/** Of two trees whose costs are this far apart, the smaller adds nothing. Equal ones add a quarter of it. */
export const SIZE_BLEND = 360;

/** From this depth, a shallow search may prune a node that the evaluation could not. */
export const PROBED_DEPTH = 6;
/**
 * The share of a selectivity's margin, in sixteenths, that the evaluation must clear: one ply from
 * the leaves, two or three plies, from `PROBED_DEPTH`, and in a search to the end.
 */
export const FRONTIER_CAUTION = 9;
export const SHALLOW_CAUTION = 12;
export const DEEP_CAUTION = 19;
export const SOLVING_CAUTION = 16;
/** The same for a shallow search, above the window and below it. */
export const HIGH_PROBE_CAUTION = 13;
export const LOW_PROBE_CAUTION = 16;
/** A probe is tried if the evaluation lacks no more than this, in sixteenths of its own margin. */
export const PROBING_SLACK = 3;
/** Margins double at a lead of 2 to this power, in score units. */
export const DOUBLING_LEAD_BITS = 10;

/** From this depth, all children are looked up before any is searched. */
export const MIDGAME_LOOKAHEAD_DEPTH = 6;
export const ENDGAME_LOOKAHEAD_DEPTH = 14;

/** From this depth, other threads may join a node. */
export const MIDGAME_SPLIT_DEPTH = 5;
export const ENDGAME_SPLIT_DEPTH = 14;
/** While solving, they wait for a second move too, unless the evaluation is this far below alpha. */
export const SPLIT_DOUBT = 48;
/** Checks for work before an idle thread sleeps: some microseconds, about the cost of a wake-up. */
export const IDLE_SPINS = 20000;

/** Nodes between two questions to the host: well under a millisecond of midgame search. */
export const POLL_NODES: u64 = 4096;
