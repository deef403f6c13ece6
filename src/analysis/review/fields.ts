// The schemas of the fields that a review and its reasons share.

import * as v from 'valibot';
import { isBoardSize } from '../../rules/index.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';

export const NUMBER = v.pipe(v.number(), v.finite());
/** A square such as `f5` or `j10`, or `pass`. */
export const MOVE = v.pipe(v.string(), v.regex(/^(?:[a-z]\d\d?|pass)$/));
export const MOVES = v.array(MOVE);
export const POSITION = v.pipe(
  v.string(),
  v.check((text) => /^[-XO]+ [XO]$/.test(text) && isBoardSize(sizeOfPosition(text))),
);
