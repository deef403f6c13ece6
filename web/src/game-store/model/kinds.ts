// What the store needs to know of the kinds of item. Each kind is declared by its `Collection`.

export const REVIEWS = 'reviews';
export const REVIEW_SUMMARIES = 'review-summaries';
export const CARD_INDEX = 'game-cards';
/** A game keeps its id when it ends and is filed. */
export const UNFINISHED = 'unfinished';

/**
 * These are stored under a game's id, and go and come back with that game. Each is made from the one
 * before it, so they are written in this order.
 */
export const DERIVED_KINDS = [REVIEWS, REVIEW_SUMMARIES, CARD_INDEX];

/** The app makes these again when they are missing, so a damaged one is no loss. */
export const REMADE_KINDS = [...DERIVED_KINDS, 'repertoire-verdicts'];

/** With the user's own games, these are the work that is worth a warning before it may be lost. */
export const WORK_KINDS = [
  'studies',
  'mistake-schedules',
  'repertoire-schedules',
  'puzzle-results',
  'rated-results',
];

/** A review of moves that are not a stored game has them as its id: `f5d6`, or a board and `f5d6`. */
export const isLineId = (id: string): boolean => /^(?:[-XO]+ [XO] )?(?:[a-z]\d+)+$/.test(id);
