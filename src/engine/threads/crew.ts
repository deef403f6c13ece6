// The threads and the memory of one engine. After any fault they are all replaced together.
import { instantiate, type Kernel } from '../kernel/instance.ts';
import type { Platform } from '../loading/platform.ts';
import type { KernelSetup } from '../worker/leader.ts';
import type { EngineTasks } from '../worker/tasks.ts';
import { Thread } from './thread.ts';

export interface Crew {
  readonly leader: Thread<EngineTasks>;
  /** The table's size in MB. */
  readonly hash: number;
  readonly isAlive: boolean;
  /** Stops the running call. Without shared memory, the only way is to end the crew. */
  interrupt(): void;
  /** Readies the crew for a call, after any `interrupt`. */
  resume(): void;
  disband(reason?: unknown): Promise<void>;
}

export async function assembleCrew(platform: Platform, setup: KernelSetup): Promise<Crew> {
  const stopFlag = setup.shared ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
  const threads: Thread<EngineTasks>[] = [];
  let disbanded: Promise<unknown> | undefined;
  let sharedKernel: Kernel | undefined;
  const stopListening = platform.onUnload?.(dismiss);

  /** A browser takes seconds to end a busy worker, and older Safari never frees one that waits. */
  function dismiss(): void {
    if (stopFlag) Atomics.store(stopFlag, 0, 1);
    sharedKernel?.dismissThreads();
  }

  async function disband(reason?: unknown): Promise<void> {
    dismiss();
    stopListening?.();
    disbanded ??= Promise.all(threads.map((thread) => thread.terminate(reason)));
    await disbanded;
  }

  try {
    while (threads.length < setup.threads) threads.push(new Thread(platform.spawn, disband));
    const [leader, ...helpers] = threads;
    const { memory, hash } = await leader.call('lead', { ...setup, stopFlag });
    if (memory && helpers.length > 0) sharedKernel = instantiate(setup.module, memory);
    // No search waits for a helper: each joins in when it is ready.
    for (const [index, helper] of helpers.entries()) {
      if (memory) helper.launch('help', { module: setup.module, memory, thread: index + 1 });
    }
    return {
      leader,
      hash,
      get isAlive(): boolean {
        return disbanded === undefined;
      },
      interrupt: () => void (stopFlag ? Atomics.store(stopFlag, 0, 1) : disband()),
      resume: () => void (stopFlag && Atomics.store(stopFlag, 0, 0)),
      disband,
    };
  } catch (error) {
    await disband();
    throw error;
  }
}
