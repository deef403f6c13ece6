// How much of its time a search needs, judged by how close the choice of move looks.
import type { Limits, Reach } from './plan.ts';

/** The share of a time limit that is searched. The rest is for stopping and answering. */
const SEARCHING_SHARE = 0.97;
/** An iteration that starts after this share of the time would seldom get far enough to matter. */
const LAST_START_SHARE = 0.6;

/** With this factor, the choices in tournament games take about their usual time on average. */
const SCALE = 4.2;
/** A best move that is new gets `most` times as long. Each iteration that it lasts takes some off. */
const NOVELTY = { most: 2, fading: 0.77, least: 0.7 };
/** Even the clearest move gets this share, so that its score is worth showing. */
const LEAST_SHARE = 0.1;

/** What one iteration spent. */
export interface Spending {
  readonly best: number;
  readonly nodesOnBest: number;
  readonly nodesOnOthers: number;
}

/** One search's times, in seconds from its start. */
export class Pace {
  readonly #time: number;
  readonly #usualTime: number;
  #best?: number;
  #lasted = 0;
  #onBest = 0;
  #onOthers = 0;

  constructor({ time = Infinity, usualTime = Infinity }: Limits, { prunes }: Reach) {
    // Without pruning every rival costs alike, so the nodes do not tell a close choice from a clear one.
    this.#time = prunes ? time : Math.min(time, usualTime);
    this.#usualTime = prunes ? usualTime : Infinity;
  }

  get stop(): number {
    return this.#time * SEARCHING_SHARE;
  }

  /**
   * Takes in an iteration, and gives the time after which no other should start. A rival that is
   * nearly as good takes many nodes to refute, and a poor one is pruned at once.
   */
  lastStartAfter({ best, nodesOnBest, nodesOnOthers }: Spending): number {
    this.#onBest = this.#onBest / 2 + nodesOnBest;
    this.#onOthers = this.#onOthers / 2 + nodesOnOthers;
    this.#lasted = best === this.#best ? this.#lasted + 1 : 0;
    this.#best = best;
    const novelty = Math.max(NOVELTY.most * NOVELTY.fading ** this.#lasted, NOVELTY.least);
    const rivalry = this.#onOthers / Math.max(this.#onBest + this.#onOthers, 1);
    const share = Math.max(SCALE * novelty * rivalry, LEAST_SHARE);
    return Math.min(this.#time * LAST_START_SHARE, this.#usualTime * share);
  }
}
