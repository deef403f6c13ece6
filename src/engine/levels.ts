/** The weakest level. */
export const MIN_LEVEL = 1;
/** The strongest level. */
export const MAX_LEVEL = 30;
/** The level of a search that is given no limit. */
export const DEFAULT_LEVEL = 16;
