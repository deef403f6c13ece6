// Fits the network by gradient descent, with network.as.ts.
import { readFile } from 'node:fs/promises';
import { FACT_COUNT } from '../../../dist/people/facts.js';
import {
  chancesAt,
  HIDDEN,
  HIDDEN_ROWS,
  OUTPUT_ROWS,
  TERMS,
  termsAt,
  WEIGHT_COUNT,
  WIDTH,
} from '../../../dist/people/network.js';
import type { Random } from '../../../dist/rules/random.js';

interface NetworkKernel {
  placeNetwork(start: number, facts: number): void;
  forward(facts: number, units: number): void;
  backward(facts: number, units: number, scratch: number): void;
  step(first: number, rate: number, decay: number): void;
}

/** What is believed of a player's rating: the chance of each of `ratings`. */
export interface Belief {
  readonly ratings: readonly number[];
  readonly chances: readonly number[];
}

/** One choice of an example, after the network has seen its moves. */
export interface Seen {
  readonly played: number;
  readonly curves: Float32Array[];
}

/** No player has more moves to choose from, over a whole game. */
const MOST_MOVES = 2048;
const UNITS = WIDTH + HIDDEN + 4;
const PAGE = 2 ** 16;
/** Addresses. After the weights come their gradient and Adam's two averages. */
const WEIGHTS_AT = 1024;
const SCRATCH_AT = WEIGHTS_AT + 16 * WEIGHT_COUNT;
const UNITS_AT = SCRATCH_AT + 4 * HIDDEN;
const CHOICES_AT = UNITS_AT + 4 * UNITS * MOST_MOVES;
const END = CHOICES_AT + 2 * 256 * MOST_MOVES;
/** A rating that is less likely than this adds nothing worth its time to the gradient. */
const LEAST_CHANCE = 0.003;

export class Learner {
  readonly weights: Float32Array;
  readonly #kernel: NetworkKernel;
  readonly #choices: Uint16Array;
  /** For each move of the example in hand: its curve, and the address of its facts. */
  readonly #curves: Float32Array[];
  #addresses: number[] = [];

  constructor(module: WebAssembly.Module, random: Random) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(END / PAGE), maximum: PAGE });
    const { buffer } = memory;
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    this.#kernel = exports as unknown as NetworkKernel;
    this.#kernel.placeNetwork(WEIGHTS_AT, FACT_COUNT);
    this.#choices = new Uint16Array(buffer, CHOICES_AT);
    this.#curves = Array.from(
      { length: MOST_MOVES },
      (_, i) => new Float32Array(buffer, UNITS_AT + 4 * (UNITS * i + WIDTH + HIDDEN), TERMS),
    );
    this.weights = new Float32Array(buffer, WEIGHTS_AT, WEIGHT_COUNT);
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      this.weights[i] = (2 * random() - 1) * (i < HIDDEN_ROWS ? 0.05 : i < OUTPUT_ROWS ? 0.2 : 0.1);
    }
  }

  /** Runs the network over an example. The curves last until the next call. */
  see(choices: Uint16Array): Seen[] {
    const seen: Seen[] = [];
    this.#choices.set(choices);
    this.#addresses = [];
    for (let at = 0; at < choices.length; ) {
      const [count, played, first] = [choices[at], choices[at + 1], this.#addresses.length];
      at += 2;
      for (let move = first; move < first + count; move++, at += choices[at] + 1) {
        this.#addresses.push(CHOICES_AT + 2 * at);
        this.#kernel.forward(CHOICES_AT + 2 * at, UNITS_AT + 4 * UNITS * move);
      }
      seen.push({ played, curves: this.#curves.slice(first, first + count) });
    }
    return seen;
  }

  /**
   * Adds an example to the gradient. The player's rating is a hidden value: each possible one
   * counts as much as it is likely, given `prior` and the moves. Returns the mean of those, and the
   * log loss per choice.
   */
  learn(choices: Uint16Array, prior: Belief): { rating: number; loss: number } {
    const seen = this.see(choices);
    const terms = prior.ratings.map(termsAt);
    const chances = terms.map((each) => seen.map(({ curves }) => chancesAt(curves, each)));
    const joint = chances.map((all, r) =>
      seen.reduce((product, { played }, i) => product * (all[i][played] + 1e-9), prior.chances[r]),
    );
    const total = joint.reduce((a, b) => a + b);
    for (const { curves } of seen) for (const curve of curves) curve.fill(0);
    let rating = 0;
    for (const [r, likelihood] of joint.entries()) {
      const share = likelihood / total;
      rating += share * prior.ratings[r];
      if (share >= LEAST_CHANCE) addSlopes(seen, chances[r], terms[r], share);
    }
    for (const [move, facts] of this.#addresses.entries()) {
      this.#kernel.backward(facts, UNITS_AT + 4 * UNITS * move, SCRATCH_AT);
    }
    return { rating, loss: -Math.log(total) / Math.max(seen.length, 1) };
  }

  /** Follows the gradient, with the weights from `first` on. */
  step(rate: number, decay: number, first = 0): void {
    this.#kernel.step(WEIGHTS_AT + 4 * first, rate, decay);
  }
}

/** Adds to each curve the slope of the log loss at one rating. */
function addSlopes(seen: Seen[], chances: number[][], terms: number[], share: number): void {
  for (const [i, { played, curves }] of seen.entries()) {
    for (let move = 0; move < curves.length; move++) {
      const slope = share * (chances[i][move] - (move === played ? 1 : 0));
      for (let term = 0; term < TERMS; term++) curves[move][term] += slope * terms[term];
    }
  }
}

export async function compileNetwork(): Promise<WebAssembly.Module> {
  const { compileString } = await import('assemblyscript/asc');
  const file = new URL('../../../bench/generators/people/network.as.ts', import.meta.url);
  const source = (await readFile(file, 'utf8')).replaceAll('/** @inline */', '@inline');
  const { binary, stderr } = await compileString(source, {
    optimizeLevel: 3,
    noAssert: true,
    runtime: 'stub',
    enable: ['simd'],
    importMemory: true,
  });
  if (!binary) throw new Error(`The network does not compile:\n${stderr}`);
  return WebAssembly.compile(new Uint8Array(binary));
}
