// When a thread should give up what it is searching. Both causes last once they have begun, so a
// node that is not stopped after its last child knows that no child was cut short.
import { poll } from '../host';
import { STOP, THREADS } from '../layout';
import { area, nodes, publishNodes } from '../thread';
import { POLL_NODES } from '../tuning';
import { bestScore, type Frame } from './frame';

/** The nearest node above the present one that is open to other threads, or 0. */
export let enclosingSplit: usize = 0;
let nextPoll: u64 = 0;

/** @inline */
export function setEnclosingSplit(frame: usize): void {
  enclosingSplit = frame;
}

/** Whether the host wants a stop, or another thread has cut off a node above. @inline */
export function isStopped(): bool {
  let stopped = atomic.load<i32>(STOP) !== 0;
  let above = enclosingSplit;
  while (above !== 0 && !stopped) {
    const split = changetype<Frame>(above);
    stopped = bestScore(split) >= split.beta;
    above = split.enclosing;
  }
  return stopped;
}

export function pollHost(): void {
  nextPoll = nodes + POLL_NODES;
  publishNodes();
  if (area === THREADS && poll()) atomic.store<i32>(STOP, 1);
}

/** @inline */
export function pollIfDue(): void {
  if (nodes >= nextPoll) pollHost();
}
