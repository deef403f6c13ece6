/** Some tens of milliseconds of work on positions. */
const STRIDE = 4096;

/** Lets the event loop run, so that a signal is heard and a lock is kept fresh. */
async function yieldToEventLoop(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

/** Visits each number below `count` in turn, without holding up the event loop for long. */
export async function forEachIndex(
  count: number,
  visit: (index: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  for (let index = 0; index < count; index++) {
    visit(index);
    if (index % STRIDE === STRIDE - 1) await yieldToEventLoop(signal);
  }
}
