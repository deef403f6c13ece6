import { closedError, type EngineError } from '../errors.ts';
import type { Crew } from './crew.ts';

/** Work for a crew. It may call `fail` to give up early, as an abort would. */
type Work<Result> = (crew: Crew, fail: (reason: unknown) => void) => Promise<Result>;

/** Gives calls to a crew one at a time, and replaces it when it has died or has the wrong kernel. */
export class CallQueue {
  readonly #assemble: (kernel: number) => Promise<Crew>;
  readonly #unsettled = new Set<(reason: unknown) => void>();
  #crew: Crew;
  /** The size of board that the crew's kernel is for. */
  #kernel: number;
  #tail: Promise<unknown> = Promise.resolve();
  #closed?: EngineError;

  constructor(crew: Crew, kernel: number, assemble: (kernel: number) => Promise<Crew>) {
    this.#crew = crew;
    this.#kernel = kernel;
    this.#assemble = assemble;
  }

  /**
   * Without a `kernel`, any crew will do. An abort rejects at once, but the next call still waits
   * until the crew has stopped.
   */
  run<Result>(
    kernel: number | undefined,
    signal: AbortSignal | undefined,
    work: Work<Result>,
  ): Promise<Result> {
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
          if (this.#unsettled.has(fail)) await this.#prepare(kernel ?? this.#kernel);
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

  async #prepare(kernel: number): Promise<void> {
    if (this.#crew.isAlive && kernel === this.#kernel) return;
    // One crew at a time, so that an engine never holds more memory than its `hash`.
    await this.#crew.disband();
    this.#crew = await this.#assemble(kernel);
    this.#kernel = kernel;
  }

  async close(): Promise<void> {
    this.#closed ??= closedError();
    for (const fail of this.#unsettled) fail(this.#closed);
    await this.#crew.disband();
    // A queued call may have been assembling a new crew, which must be ended too.
    await this.#tail;
    await this.#crew.disband();
  }
}
