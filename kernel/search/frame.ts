// A frame is one ply's memory: the node's state, its pattern indices and its list of moves. It is
// in shared memory, so another thread can join the node by being told the frame's address.
import { firstSquare } from '../board/bits';
import { flipsAt } from '../board/flips';
import { CACHE_LINE, FRAME_BYTES, FRAMES, INDEX_BYTES } from '../layout';
import { area } from '../thread';

const INDICES = 2 * CACHE_LINE;
const MOVES = INDICES + INDEX_BYTES;

/** @unmanaged */
export class Frame {
  // Changed by every thread that works here, and so only through atomics.
  /** Threads at work here. Zero while the node is not open to others. */
  members: i32 = 0;
  /** The place in the list of the first move that no thread has taken. */
  taken: i32 = 0;
  /** The best score and its square, packed so that one step raises both. */
  best: i32 = 0;

  moveCount: i32 = 0;
  own: u64 = 0;
  opponent: u64 = 0;
  alpha: i32 = 0;
  beta: i32 = 0;
  depth: i32 = 0;
  selectivity: i32 = 0;
  /** The nearest open node above this one, or 0. */
  enclosing: usize = 0;
  /** The move that last caused a cut one ply from the leaves here, as a bitboard. */
  killer: u64 = 0;
}

/** @unmanaged */
export class Move {
  flips: u64 = 0;
  square: i32 = 0;
  /** Lower goes first. */
  cost: i32 = 0;
}

/** @inline */
export function addressOf(frame: Frame): usize {
  return changetype<usize>(frame);
}

/** @inline */
export function firstFrame(): Frame {
  return changetype<Frame>(area + FRAMES);
}

/** @inline */
export function nextFrame(frame: Frame): Frame {
  return changetype<Frame>(addressOf(frame) + FRAME_BYTES);
}

/** @inline */
export function indicesOf(frame: Frame): usize {
  return addressOf(frame) + INDICES;
}

/** @inline */
export function moveAt(frame: Frame, place: i32): Move {
  return changetype<Move>(addressOf(frame) + MOVES + usize(place) * offsetof<Move>());
}

/** Fills the node's list with `moves`, in the order of the squares. */
export function listMoves(node: Frame, moves: u64): void {
  let length = 0;
  for (let left = moves; left !== 0; left &= left - 1) {
    const move = moveAt(node, length++);
    move.square = firstSquare(left);
    move.flips = flipsAt(node.own, node.opponent, firstSquare(left));
  }
  node.moveCount = length;
}

/** @inline */
export function packBest(score: i32, square: i32): i32 {
  return (score << 8) | square;
}

/** @inline */
export function bestScore(frame: Frame): i32 {
  return atomic.load<i32>(addressOf(frame), offsetof<Frame>('best')) >> 8;
}

/** @inline */
export function bestSquare(frame: Frame): i32 {
  return frame.best & 255;
}

/** Makes a move the node's best if it scores more than the best so far. @inline */
export function offerBest(frame: Frame, score: i32, square: i32): void {
  const at = addressOf(frame) + offsetof<Frame>('best');
  let seen = atomic.load<i32>(at);
  while (score > seen >> 8) {
    const found = atomic.cmpxchg<i32>(at, seen, packBest(score, square));
    if (found === seen) return;
    seen = found;
  }
}

/** Claims the next place in the list, which may be past its end. @inline */
export function takeMove(frame: Frame): i32 {
  return atomic.add<i32>(addressOf(frame), 1, offsetof<Frame>('taken'));
}
