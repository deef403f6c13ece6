// The user's own rating, from games against the rated opponents.
import { computed } from '@preact/signals';
import { Collection } from '../storage/collection.ts';
import { historyOf, RATED_RESULT } from './rating-history.ts';

/** By the game's id. A result has no moves or names, and stays when its game is deleted. */
export const ratedResults = new Collection('rated-results', RATED_RESULT);

/** The rating after each game that counted, the earliest first. */
export const ratingHistory = computed(() => historyOf(ratedResults.all ?? new Map()));

/** `undefined` until a game has counted. */
export const myRating = computed(() => ratingHistory.value.at(-1)?.rating);
