/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: each input bit changes about half of the output bits. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * The same seed gives the same numbers on every machine and in every version, and neighbouring
 * seeds give unrelated ones. Without a seed, each source differs.
 */
export function createRandom(seed?: number): Random {
  if (seed === undefined) return Math.random;
  let counter = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  return () => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

/** Draws one of the items, each as often as any other. */
export function drawOne<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** Draws an index of the list, each as often as its weight says. */
export function drawPlace(weights: readonly number[], random: Random): number {
  let remaining = random() * weights.reduce((a, b) => a + b);
  for (const [index, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining < 0) return index;
  }
  return weights.indexOf(Math.max(...weights));
}
