import type { GameRecord } from 'flipline/formats';
import { entrance } from '../../state/entrance.ts';

/** `id` is given for a stored game. With `at` it opens after that many moves, not on the summary. */
export const openReview = entrance<[game: { record: GameRecord; id?: string; at?: number }]>();
