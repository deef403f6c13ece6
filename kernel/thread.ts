// Each thread runs its own instance of the kernel, so globals are private to a thread.
import { NODE_COUNT, THREAD_BYTES, THREAD_COUNT, THREADS } from './layout';

/** Where this thread's area starts. */
export let area: usize = THREADS;
/** Positions that this thread has visited. */
export let nodes: u64 = 0;

/** @inline */
export function areaOf(thread: i32): usize {
  return THREADS + usize(thread) * THREAD_BYTES;
}

/** Makes this instance thread number `thread`. Thread 0 leads. */
export function becomeThread(thread: i32): void {
  area = areaOf(thread);
}

/** @inline */
export function countNode(): void {
  nodes++;
}

/** Shows this thread's count to the others. */
export function publishNodes(): void {
  store<u64>(area, nodes, NODE_COUNT);
}

/** Positions that all threads have visited since they started. */
export function totalNodes(): f64 {
  publishNodes();
  let total: u64 = 0;
  for (let thread = 0; thread < load<i32>(THREAD_COUNT); thread++) {
    total += load<u64>(areaOf(thread), NODE_COUNT);
  }
  return f64(total);
}
