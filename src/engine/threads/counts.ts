export const MAX_THREADS = 64;
/** More threads than this get in each other's way in one search. */
export const MOST_DEFAULT_THREADS = 32;
