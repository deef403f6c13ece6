/** A function that any part of the page may call, and that one screen answers. */
export interface Entrance<Args extends unknown[]> {
  (...args: Args): void;
  answer: (handler: (...args: Args) => void) => void;
}

/** How one screen hands something to another without importing it. */
export function entrance<Args extends unknown[]>(): Entrance<Args> {
  let handler: (...args: Args) => void;
  return Object.assign((...args: Args) => handler(...args), {
    answer(given: typeof handler): void {
      handler = given;
    },
  });
}
