import { assembleCrew, type Crew } from './crew.ts';
import { closedError, type EngineError } from './errors.ts';
import type { Platform } from './platform.ts';
import type { Setup } from './worker/leader.ts';

/** Work for a crew. It may call `fail` to give up early, as an abort would. */
type Work<Result> = (crew: Crew, fail: (reason: unknown) => void) => Promise<Result>;

/** Gives calls to a crew one at a time, and replaces the crew when it has died. */
export class CallQueue {
  readonly #assemble: () => Promise<Crew>;
  readonly #unsettled = new Set<(reason: unknown) => void>();
  #crew: Crew;
  #tail: Promise<unknown> = Promise.resolve();
  #closed?: EngineError;

  constructor(crew: Crew, platform: Platform, setup: Setup) {
    this.#crew = crew;
    this.#assemble = () => assembleCrew(platform, { ...setup, hash: crew.hash });
  }

  /** An abort rejects at once. The next call still waits until the crew has stopped. */
  run<Result>(signal: AbortSignal | undefined, work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw this.#closed;
      signal?.throwIfAborted();
      let running: Crew | undefined;
      const settle = (): void => {
        running = undefined;
        this.#unsettled.delete(fail);
        signal?.removeEventListener('abort', abort);
      };
      const fail = (reason: unknown): void => {
        running?.interrupt();
        settle();
        reject(reason);
      };
      const abort = (): void => fail(signal?.reason);
      this.#unsettled.add(fail);
      signal?.addEventListener('abort', abort);

      this.#tail = this.#tail.then(async () => {
        try {
          if (this.#unsettled.has(fail) && !this.#crew.isAlive) this.#crew = await this.#assemble();
          if (!this.#unsettled.has(fail)) return;
          running = this.#crew;
          running.resume();
          resolve(await work(running, fail));
        } catch (error) {
          reject(error);
        } finally {
          settle();
        }
      });
    });
  }

  async close(): Promise<void> {
    this.#closed ??= closedError();
    for (const fail of this.#unsettled) fail(this.#closed);
    await this.#crew.disband();
    // A new crew may have been on its way.
    await this.#tail;
    await this.#crew.disband();
  }
}
