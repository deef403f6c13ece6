import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { t } from '../../i18n/index.ts';
import { messageOf, warn } from '../../state/notices.ts';
import type { GameStore } from '../worker/store.ts';

let connection: { store: Remote<GameStore>; broken: Promise<never> } | undefined;

/** Counts the changes that any tab has made to the games. */
export const revision = signal(0);
new BroadcastChannel('flipline-games').onmessage = () => revision.value++;

function connect(): NonNullable<typeof connection> {
  const worker = new Worker(new URL('../worker/worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      connection = undefined;
      reject(new Error(event.message ?? t().app.partMissing));
    };
  });
  return { store: wrap(worker), broken };
}

/** Asks the worker that holds the games. A failure is shown to the user, and gives `undefined`. */
export async function ask<T>(
  question: (store: Remote<GameStore>) => Promise<T>,
): Promise<T | undefined> {
  connection ??= connect();
  try {
    return await Promise.race([question(connection.store), connection.broken]);
  } catch (error) {
    warn('games', () => ({ text: t().store.failed, detail: messageOf(error) }));
    return undefined;
  }
}

/** For effects: asks again after each change to the games, and drops an answer that comes too late. */
export function watch<T>(
  question: (store: Remote<GameStore>) => Promise<T>,
  show: (answer: T) => void,
): () => void {
  const asked = revision.value;
  let wanted = true;
  void ask(question).then((answer) => {
    if (answer !== undefined && wanted && asked === revision.peek()) show(answer);
  });
  return () => {
    wanted = false;
  };
}
