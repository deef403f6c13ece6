// Calls into a worker, one at a time. A worker that dies fails the call instead of hanging it.
import { closedError, EngineError, type EngineErrorCode } from '../errors.ts';

/** What a worker offers: each task takes one argument, and may report progress. */
export type Tasks = Record<
  string,
  (argument: never, report: (progress: unknown) => void) => unknown
>;

export interface Request {
  task: string;
  argument: unknown;
}

type Reply =
  | { result: unknown }
  | { progress: unknown }
  | { refusal: { code: EngineErrorCode; message: string } }
  | { crash: string };

/** A worker, as Node and the browser both can offer it. */
export interface WorkerHandle {
  post(request: Request): void;
  /** Whether the worker keeps the process alive. */
  hold(alive: boolean): void;
  terminate(): Promise<unknown> | undefined;
}

export type Spawn = (
  onMessage: (message: unknown) => void,
  onDeath: (cause: string) => void,
) => WorkerHandle;

interface Call {
  resolve(result: never): void;
  reject(reason: unknown): void;
  onProgress?(progress: unknown): void;
}

export class Thread<Offered extends Tasks> {
  readonly #worker: WorkerHandle;
  readonly #onDeath: (error: EngineError) => void;
  #call?: Call;
  #end?: { reason: unknown };

  constructor(spawn: Spawn, onDeath: (error: EngineError) => void = () => {}) {
    this.#onDeath = onDeath;
    this.#worker = spawn(
      (message) => this.#receive(message as Reply),
      (cause) => this.#die(cause),
    );
    this.#worker.hold(false);
  }

  /** Runs a task, and keeps the process alive until it is done. */
  call<Name extends keyof Offered & string>(
    task: Name,
    argument: Parameters<Offered[Name]>[0],
    onProgress?: (progress: unknown) => void,
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.#end) throw this.#end.reason;
      this.#worker.post({ task, argument });
      this.#call = { resolve, reject, onProgress };
      this.#worker.hold(true);
    });
  }

  /** Starts a task that never returns. */
  launch<Name extends keyof Offered & string>(
    task: Name,
    argument: Parameters<Offered[Name]>[0],
  ): void {
    this.#worker.post({ task, argument });
  }

  /** Ends the worker. The call that is running, and any later one, fails with `reason`. */
  async terminate(reason: unknown = closedError()): Promise<void> {
    this.#end ??= { reason };
    this.#finish()?.reject(reason);
    // Keep the process alive until the worker has ended, or it could exit with this call pending.
    this.#worker.hold(true);
    await this.#worker.terminate();
  }

  #receive(reply: Reply): void {
    if ('progress' in reply) this.#call?.onProgress?.(reply.progress);
    else if ('result' in reply) this.#finish()?.resolve(reply.result as never);
    else if ('crash' in reply) this.#die(reply.crash);
    else this.#finish()?.reject(new EngineError(reply.refusal.code, reply.refusal.message));
  }

  #finish(): Call | undefined {
    const call = this.#call;
    this.#call = undefined;
    if (!this.#end) this.#worker.hold(false);
    return call;
  }

  #die(cause: string): void {
    if (this.#end) return;
    const error = new EngineError('worker-died', `an engine thread died: ${cause}`);
    void this.terminate(error);
    this.#onDeath(error);
  }
}

/** The worker's side: returns the listener for its messages. */
export function serve(tasks: Tasks, post: (reply: Reply) => void): (request: Request) => void {
  return async ({ task, argument }) => {
    try {
      post({ result: await tasks[task](argument as never, (progress) => post({ progress })) });
    } catch (error) {
      if (error instanceof EngineError)
        post({ refusal: { code: error.code, message: error.message } });
      else post({ crash: String(error) });
    }
  };
}
