export const MIN_LEVEL = 1;
export const MAX_LEVEL = 30;
export const DEFAULT_LEVEL = 16;
