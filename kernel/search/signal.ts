// How threads without work wait for some: they spin briefly, then sleep. The signal is a counter
// that moves whenever there may be something new to do.
import { DISMISSED, IDLE_THREADS, SLEEPING_THREADS, STOP, WORK_SIGNAL } from '../layout';
import { IDLE_SPINS } from '../tuning';

/** Call before looking for work, so that any work offered after the look is signalled. */
export function beginIdling(): i32 {
  atomic.add<i32>(IDLE_THREADS, 1);
  return atomic.load<i32>(WORK_SIGNAL);
}

export function endIdling(): void {
  atomic.sub<i32>(IDLE_THREADS, 1);
}

/** Waits until the signal moves on from `seen`, or for `nanoseconds` if that is not negative. */
export function awaitSignal(seen: i32, nanoseconds: i64): void {
  for (let spin = 0; spin < IDLE_SPINS; spin++) {
    if (atomic.load<i32>(WORK_SIGNAL) !== seen) return;
  }
  atomic.add<i32>(SLEEPING_THREADS, 1);
  atomic.wait<i32>(WORK_SIGNAL, seen, nanoseconds);
  atomic.sub<i32>(SLEEPING_THREADS, 1);
}

/** Makes every thread leave the kernel for good. Older Safari never frees a worker that waits. */
export function dismissThreads(): void {
  atomic.store<i32>(DISMISSED, 1);
  atomic.store<i32>(STOP, 1);
  atomic.add<i32>(WORK_SIGNAL, 1);
  atomic.notify(WORK_SIGNAL, -1);
}

/** Ask after `beginIdling`: a later dismissal ends the wait. */
export function isDismissed(): bool {
  return atomic.load<i32>(DISMISSED) !== 0;
}

/** Costs one read while every thread is busy. */
export function signalIdleThreads(): void {
  if (atomic.load<i32>(IDLE_THREADS) === 0) return;
  atomic.add<i32>(WORK_SIGNAL, 1);
  if (atomic.load<i32>(SLEEPING_THREADS) !== 0) atomic.notify(WORK_SIGNAL, -1);
}
