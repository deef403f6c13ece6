import { signal } from '@preact/signals';

/** A function that any part of the page may call, and that one screen answers. */
export interface Entrance<Args extends unknown[]> {
  (...args: Args): void;
  answer: (handler: (...args: Args) => void) => void;
}

/** How many calls have come before their screen had loaded. */
export const earlyCalls = signal(0);

/** How one screen hands something to another without importing it. */
export function entrance<Args extends unknown[]>(): Entrance<Args> {
  const waiting: Args[] = [];
  let handler = (...args: Args): void => {
    waiting.push(args);
    earlyCalls.value = earlyCalls.peek() + 1;
  };
  return Object.assign((...args: Args) => handler(...args), {
    answer(given: typeof handler): void {
      handler = given;
      // The screen's other modules have yet to run.
      for (const args of waiting.splice(0)) queueMicrotask(() => given(...args));
    },
  });
}
