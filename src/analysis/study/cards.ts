import * as v from 'valibot';
import { checkArgument } from '../../arguments.ts';
import { SIDE, type Side } from '../../rules/color.ts';
import { canonicalPosition } from '../../rules/index.ts';
import { emptiesOf } from '../../rules/position-text.ts';
import { SCORED } from '../arguments.ts';
import { chanceLost } from '../coach/chances.ts';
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
  color: Side,
): (Card & { number: number })[] {
  checkArgument('review', review, REVIEW);
  checkArgument('color', color, SIDE);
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
export function cardsOfRepertoire(repertoire: Repertoire, color: Side): Card[] {
  checkArgument('repertoire', repertoire, REPERTOIRE);
  checkArgument('color', color, SIDE);
  // The four first moves are mirror images, so there is nothing to remember in the first.
  return [...repertoire]
    .filter(([, known]) => known.color === color && known.moves.length > 0 && known.line !== '')
    .map(([id, { position }]) => ({ id, priority: emptiesOf(position) }));
}
