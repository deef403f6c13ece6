// How unpromising a move looks near the end, from the position that it leaves. `mover` has just moved.
import { CORNERS, count, holesOf, INTERIOR, outside, surroundings } from '../board/bits';
import { legalMoves } from '../board/moves';
import { stableOnEdges } from '../board/stability';
import {
  BESIDE_CORNER_WEIGHT,
  CLOSE_BESIDE_CORNER_WEIGHT,
  CLOSE_EDGE_REPLY_WEIGHT,
  CLOSE_FRONTIER_WEIGHT,
  CORNER_WEIGHT,
  EDGE_DISC_WEIGHT,
  EDGE_REPLY_WEIGHT,
  FRONTIER_WEIGHT,
  HOLE_REPLY_WEIGHT,
  NEXT_MOVE_WEIGHT,
  OWN_HOLE_WEIGHT,
  REPLY_WEIGHT,
  STABLE_EDGE_WEIGHT,
  THEIR_FRONTIER_WEIGHT,
} from '../tuning';

/** @inline */
export function moveCost(mover: u64, other: u64, placed: u64, replies: u64): i32 {
  return (
    REPLY_WEIGHT * (count(replies) + count(replies & CORNERS)) +
    EDGE_REPLY_WEIGHT * count(replies & ~INTERIOR) +
    FRONTIER_WEIGHT * count(surroundings(outside(mover | other)) & mover) -
    CORNER_WEIGHT * count(placed & CORNERS)
  );
}

/** `empty` is as before the move, and `risky` are its squares beside corners. @inline */
export function solvingCost(mover: u64, other: u64, replies: u64, empty: u64, risky: u64): i32 {
  // Discs on the edges are the seeds of stable ones, which end a lopsided search early.
  return (
    moveCost(mover, other, mover & empty, replies) +
    BESIDE_CORNER_WEIGHT * count(mover & risky) -
    EDGE_DISC_WEIGHT * count(mover & ~INTERIOR)
  );
}

/** Twice the work of `solvingCost`: it also sees the mover's next moves, holes and stable edges. @inline */
export function closeCost(mover: u64, other: u64, replies: u64, alpha: i32, risky: u64): i32 {
  const empty = outside(mover | other);
  const next = legalMoves(mover, other);
  const holes = holesOf(empty);
  const frontier = surroundings(empty);
  // The less the mover needs, the sooner its stable discs settle the matter.
  const stable = (count(stableOnEdges(mover, other)) * (32 - alpha) * STABLE_EDGE_WEIGHT) >> 5;
  return (
    REPLY_WEIGHT * (count(replies) + count(replies & CORNERS)) +
    CLOSE_EDGE_REPLY_WEIGHT * count(replies & ~INTERIOR) +
    HOLE_REPLY_WEIGHT * count(replies & holes) +
    CLOSE_BESIDE_CORNER_WEIGHT * count(mover & risky) +
    CLOSE_FRONTIER_WEIGHT * count(frontier & mover) -
    THEIR_FRONTIER_WEIGHT * count(frontier & other & INTERIOR) -
    NEXT_MOVE_WEIGHT * count(next) -
    OWN_HOLE_WEIGHT * count(next & holes & ~replies) -
    stable
  );
}
