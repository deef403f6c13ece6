// Recent evaluations, private to a thread. Sorting, pruning and deepening meet the same positions.
import { MAX_SCORE } from '../board/score';
import { MEMO, MEMO_BYTES } from '../layout';
import { area } from '../thread';
import { MEMO_BITS } from '../tuning';

/** An entry is a position's hash with its score, made positive, in place of the low bits. */
const SCORE_BITS = 12;

/** @inline */
function slotOf(hash: u64): usize {
  return area + (usize(hash >> (64 - MEMO_BITS)) << 3);
}

/** The evaluation of the position with this hash. If there is none, `isRecalled` fails. @inline */
export function recall(hash: u64): i64 {
  return i64(load<u64>(slotOf(hash), MEMO) ^ ((hash >> SCORE_BITS) << SCORE_BITS)) - MAX_SCORE;
}

/** @inline */
export function isRecalled(score: i64): bool {
  return u64(score + MAX_SCORE) >> SCORE_BITS === 0;
}

/** @inline */
export function memorize(hash: u64, score: i32): i32 {
  store<u64>(slotOf(hash), ((hash >> SCORE_BITS) << SCORE_BITS) | u64(score + MAX_SCORE), MEMO);
  return score;
}

export function forgetEvaluations(): void {
  memory.fill(area + MEMO, 0, MEMO_BYTES);
}
