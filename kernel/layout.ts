// The memory map. The kernel allocates nothing, and fixed addresses compile into constants.
import {
  FOLDED_PARTS,
  HEAD_BYTES,
  LANE_BYTES,
  LISTED_PARTS,
  PART_BITS,
  PART_WIDTH,
  ROWS,
  STAGES,
  SUMS,
  WIDTH,
} from './evaluation/shape';
import { CACHE_BITS, MEMO_BITS, POOL_BITS, POOLED_EMPTIES } from './tuning';

export const CACHE_LINE: usize = 64;

/** A position's pattern indices, in whole cache lines. */
export const INDEX_BYTES = (LANE_BYTES + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
/** The sorted endgame has a list of this many moves for each number of empties under it. */
export const LISTED_EMPTIES = 16;
/** Each move has three bitboards and a cost. */
export const LIST_BYTES: usize = LISTED_EMPTIES * 28;

// Below this lies the compiler's static data.
const START: usize = 0x4000;

// Words that threads share. Those written during a search get a cache line each.
export const STOP = START;
export const DISMISSED = START + 4;
export const THREAD_COUNT = START + 8;
export const TABLE_START = START + 12;
export const TABLE_BUCKETS = START + 16;
export const TABLE_AGE = START + 24;
export const TABLE_FIRST_AGE = START + 28;
/** From this many empties, the main line is searched to the end, whatever depth is left. */
export const LINE_EMPTIES = START + 32;
export const WORK_SIGNAL = START + CACHE_LINE;
export const IDLE_THREADS = START + 2 * CACHE_LINE;
export const SLEEPING_THREADS = START + 3 * CACHE_LINE;

// Tables that `prepare` fills once.
export const RAYS = START + 4 * CACHE_LINE;
export const PAIRED_RAYS = RAYS + 64 * 64;
export const LINES = PAIRED_RAYS + 64 * 64;
export const LAST_FLIP_COUNTS = LINES + 64 * 64;
export const FLIPS_ACROSS = LAST_FLIP_COUNTS + 64 * 4 * 256;
export const FLIPS_DOWN = FLIPS_ACROSS + 8 * 256 * 8;
export const SIGHTS = FLIPS_DOWN + 8 * 256 * 8;
export const STABLE_EDGES = SIGHTS + 64 * 64 * 8;
export const SQUARE_POWERS = STABLE_EDGES + 256 * 256;
export const LANE_ORIGINS = SQUARE_POWERS + 64 * LANE_BYTES;
export const FOLDING = LANE_ORIGINS + 2 * LANE_BYTES;

// What a weights file fills. From `WEIGHTS` on is the file's own form.
export const UNFOLDED_ROWS = (FOLDING + (ROWS << PART_BITS) * 4 + CACHE_LINE) & ~(CACHE_LINE - 1);
export const WEIGHTS = UNFOLDED_ROWS + ROWS * WIDTH;
export const HEADS = WEIGHTS + FOLDED_PARTS * PART_WIDTH;
export const DEVIATIONS = HEADS + STAGES * HEAD_BYTES;
/** The host's table of margins, kept here so that a file unpacks in one piece. */
export const MARGINS = DEVIATIONS + 64 * 64 * 4;
export const WEIGHTS_END = MARGINS + 64 * 32;

// Each thread's area. These are offsets from its start.
export const THREADS = (WEIGHTS_END + CACHE_LINE) & ~(CACHE_LINE - 1);
export const NODE_COUNT: usize = 0;
export const OPEN_SPLIT_COUNT = CACHE_LINE;
export const OPEN_SPLITS = OPEN_SPLIT_COUNT + 4;
export const PART_LIST = 6 * CACHE_LINE;
/** Lanes that no placement uses are listed too, and then written over. */
const PART_LIST_BYTES = 2 * LANE_BYTES + LISTED_PARTS * 4;
export const PART_SUMS = (PART_LIST + PART_LIST_BYTES + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
export const HEAD_INPUTS = PART_SUMS + SUMS * PART_WIDTH * 2;
export const LEAF_INDICES = (HEAD_INPUTS + WIDTH * 2 + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
export const ENDGAME_LISTS = LEAF_INDICES + INDEX_BYTES;
export const FRAMES = ENDGAME_LISTS + LISTED_EMPTIES * LIST_BYTES;
/** A node's record, its pattern indices and 64 moves. */
export const FRAME_BYTES: usize = 2 * CACHE_LINE + INDEX_BYTES + 64 * 16;
/** Each of 60 moves may take a frame, a pass after it another, and helping there a third. */
export const FRAME_COUNT = 200;
export const CACHE = FRAMES + FRAME_COUNT * FRAME_BYTES;
export const POOL = CACHE + usize((POOLED_EMPTIES * 16) << CACHE_BITS);
export const MEMO = POOL + usize(((LISTED_EMPTIES - POOLED_EMPTIES) * 16) << POOL_BITS);
export const MEMO_BYTES: usize = 8 << MEMO_BITS;
export const THREAD_BYTES = MEMO + MEMO_BYTES;

/** Where a random game is written. It borrows the leader's lists, which only a search uses. */
export const TRANSCRIPT = THREADS + ENDGAME_LISTS;

/** The first address past the kernel's own memory. From here on, the host decides. */
export function freeMemory(threads: i32): usize {
  return THREADS + usize(threads) * THREAD_BYTES;
}
