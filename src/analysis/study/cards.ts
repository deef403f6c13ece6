import * as v from 'valibot';
import { checkArgument } from '../../arguments.ts';
import { canonicalPosition } from '../../rules/index.ts';
import { COLOR, SCORED } from '../arguments.ts';
import { chanceLost } from '../coach/chances.ts';
import { emptiesOf } from '../position.ts';
import { isMistake } from '../review/grade.ts';
import type { Review } from '../review/types.ts';
import { REPERTOIRE, type Repertoire } from './repertoire.ts';

/** A position to practise. */
export interface Card {
  /** The same for a position and its mirror images. */
  id: string;
  /** New cards come up in this order, the highest first. */
  priority: number;
}

const REVIEW = v.object({ moves: v.array(SCORED) }, 'a review');

/**
 * A card for each clear mistake of one side, with the `number` of its move. Its priority is the
 * winning chances that it cost.
 */
export function cardsOfReview(
  review: Pick<Review, 'moves'>,
  color: 'black' | 'white',
): (Card & { number: number })[] {
  checkArgument('review', review, REVIEW);
  checkArgument('color', color, COLOR);
  // The first release blamed some losses that lie within the margin they are now given.
  return review.moves
    .filter((move) => move.color === color && isMistake(move) && move.loss > move.margin)
    .map((move) => ({
      id: canonicalPosition(move.position).position,
      priority: chanceLost(move),
      number: move.number,
    }));
}

/** A card for each position where one side has a move to remember, the earliest first. */
export function cardsOfRepertoire(repertoire: Repertoire, color: 'black' | 'white'): Card[] {
  checkArgument('repertoire', repertoire, REPERTOIRE);
  checkArgument('color', color, COLOR);
  // The four first moves are mirror images, so there is nothing to remember in the first.
  return [...repertoire]
    .filter(([, known]) => known.color === color && known.moves.length > 0 && known.line !== '')
    .map(([id, { position }]) => ({ id, priority: emptiesOf(position) }));
}
