import type { GameRecord } from 'flipline/formats';
import { entrance } from '../../state/entrance.ts';
import type { Side } from '../line.ts';

/**
 * `id` is the game's in the library, and `side` the user's, where they are known. With `at` it
 * opens after that many moves, and not on the key moments.
 */
export const openReview =
  entrance<[game: { record: GameRecord; id?: string; side?: Side; at?: number }]>();
