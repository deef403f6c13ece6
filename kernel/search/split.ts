// Young Brothers Wait, by work stealing. Once a deep node's first move has failed to cut, its
// thread opens the node. An idle thread joins the deepest open node, where the work is largest,
// and draws moves from the same list. There are no locks, so a paused thread holds up no other.
import { OPEN_SPLIT_COUNT, OPEN_SPLITS, THREAD_COUNT, THREADS } from '../layout';
import { area, areaOf, becomeThread, publishNodes } from '../thread';
import { addressOf, bestScore, type Frame, firstFrame, nextFrame } from './frame';
import { searchSiblings } from './search';
import { awaitSignal, beginIdling, endIdling, isDismissed, signalIdleThreads } from './signal';
import { enclosingSplit, pollHost, setEnclosingSplit } from './stopping';
import { claimPages } from './table';

/** The leader must wake to watch the clock. */
const LEADER_NAP_NANOSECONDS: i64 = 1_000_000;
const FOREVER: i64 = -1;

/** @inline */
function membersOf(split: Frame): usize {
  return addressOf(split) + offsetof<Frame>('members');
}

/** Whether `split` has moves left and lies below `ancestor`. Every node lies below 0. */
function offersWork(split: Frame, ancestor: usize): bool {
  if (split.taken >= split.moveCount || bestScore(split) >= split.beta) return false;
  // The bound matters to a thread that has not joined: it may read frames as they are reused.
  let above = split.enclosing;
  for (let steps = 0; above !== 0 && above !== ancestor && steps < 64; steps++) {
    above = changetype<Frame>(above).enclosing;
  }
  return above === ancestor;
}

/** The deepest node that seems to offer work, or 0. */
function findSplit(ancestor: usize): usize {
  let deepest: usize = 0;
  let depth = 0;
  for (let thread = 0; thread < load<i32>(THREAD_COUNT); thread++) {
    const owner = areaOf(thread);
    const open = atomic.load<i32>(owner, OPEN_SPLIT_COUNT);
    for (let place = 0; place < open; place++) {
      const split = changetype<Frame>(load<usize>(owner + usize(place) * 4, OPEN_SPLITS));
      if (split.depth > depth && offersWork(split, ancestor)) {
        deepest = addressOf(split);
        depth = split.depth;
      }
    }
  }
  return deepest;
}

/** Fails if the last member has left. While a thread is a member, the frame is not reused. */
function join(split: Frame): bool {
  let members = atomic.load<i32>(membersOf(split));
  while (members !== 0) {
    const found = atomic.cmpxchg<i32>(membersOf(split), members, members + 1);
    if (found === members) return true;
    members = found;
  }
  return false;
}

/** Works at the node `found` if it still offers work, using `scratch` and the frames after it. */
function helpAt(found: usize, ancestor: usize, scratch: Frame): void {
  const split = changetype<Frame>(found);
  if (!join(split)) return;
  if (offersWork(split, ancestor)) {
    setEnclosingSplit(found);
    searchSiblings(split, scratch);
    setEnclosingSplit(ancestor);
    publishNodes();
  }
  if (atomic.sub<i32>(membersOf(split), 1) === 1) signalIdleThreads();
}

/** Helps below `ancestor` until its last member has left. Below 0, that is until dismissed. */
function helpBelow(ancestor: usize, scratch: Frame): void {
  const nap = area === THREADS ? LEADER_NAP_NANOSECONDS : FOREVER;
  for (;;) {
    const signal = beginIdling();
    const isOpen = ancestor === 0 || atomic.load<i32>(membersOf(changetype<Frame>(ancestor))) !== 0;
    const goesOn = isOpen && !isDismissed();
    const found = goesOn ? findSplit(ancestor) : 0;
    if (goesOn && found === 0) awaitSignal(signal, nap);
    endIdling();
    if (!goesOn) return;
    if (found !== 0) helpAt(found, ancestor, scratch);
    else pollHost();
  }
}

/** Searches a node's remaining moves together with any threads that come by. */
export function searchSiblingsTogether(node: Frame): void {
  const outer = enclosingSplit;
  const open = load<i32>(area, OPEN_SPLIT_COUNT);
  node.enclosing = outer;
  store<usize>(area + usize(open) * 4, addressOf(node), OPEN_SPLITS);
  atomic.store<i32>(membersOf(node), 1);
  atomic.store<i32>(area, open + 1, OPEN_SPLIT_COUNT);
  signalIdleThreads();

  setEnclosingSplit(addressOf(node));
  searchSiblings(node, nextFrame(node));
  atomic.store<i32>(area, open, OPEN_SPLIT_COUNT);
  // Rather than wait for its helpers, the owner helps them. Work elsewhere might outlast theirs.
  if (atomic.sub<i32>(membersOf(node), 1) > 1) helpBelow(addressOf(node), nextFrame(node));
  setEnclosingSplit(outer);
}

/** The whole life of every thread but the leader. */
export function help(thread: i32): void {
  becomeThread(thread);
  // An engine that only ever makes small searches need not pay for its table.
  const signal = beginIdling();
  if (!isDismissed()) awaitSignal(signal, FOREVER);
  endIdling();
  if (isDismissed()) return;
  claimPages(thread - 1, load<i32>(THREAD_COUNT) - 1);
  helpBelow(0, firstFrame());
}
