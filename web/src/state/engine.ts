import { computed, signal, untracked } from '@preact/signals';
import { Game, isBoardSize } from 'flipline';
import { createEngine, type Engine } from 'flipline/engine';
import { createPlayer, MIN_RATING, type MoveBook } from 'flipline/player';
import { book, fetchBooks } from './book.ts';
import { route } from './route.ts';

/** What a task works with. */
export interface Kit {
  signal: AbortSignal;
  engine: Engine;
  /** Missing while it loads or if it failed to: the engine plays on without it. */
  book?: MoveBook;
}

type EngineState =
  | { status: 'loading' }
  | { status: 'ready'; threads: number; hash: number; shared: boolean }
  | { status: 'failed'; error: unknown };

const loadState = signal<EngineState>({ status: 'loading' });

/** The errors of tasks that are still wanted. One goes with its task, as when the board changes. */
const failures = signal<{ task: AbortSignal; error: unknown }[]>([]);

export const engineState = computed((): EngineState => {
  const [failure] = failures.value;
  return failure ? { status: 'failed', error: failure.error } : loadState.value;
});

const started = signal(load());

/** Settles when the first engine has loaded, or failed to. Other downloads wait for it. */
export const engineSettled: Promise<unknown> = started.peek();

async function load(): Promise<Engine | undefined> {
  try {
    if (route.peek().screen === 'play') await fetchRatedOpponents();
    const booksOrDelay = fetchBooks();
    const size = firstSize();
    // Offline, a small board's files may be missing. That must not stop play on the usual board.
    const engine = await (size
      ? createEngine({ size }).catch(() => createEngine())
      : createEngine());
    await booksOrDelay();
    const { threads, hash, shared } = engine;
    loadState.value = { status: 'ready', threads, hash, shared };
    return engine;
  } catch (error) {
    loadState.value = { status: 'failed', error };
    return undefined;
  }
}

/** A rated opponent needs one small file. On a slow line it must not queue with the engine's 5 MB. */
async function fetchRatedOpponents(): Promise<void> {
  const player = await createPlayer({ rating: MIN_RATING });
  // A failure is told by the game that needs the file.
  await player.chooseMove(new Game()).catch(() => undefined);
}

/** The board that the address asks for, so that a visitor to 6×6 does not fetch the 8×8 weights. */
function firstSize(): number | undefined {
  const size = Number(route.peek().query.get('size'));
  return isBoardSize(size) ? size : undefined;
}

/** Starts a new engine. Every effect that was searching runs again. */
export function retryEngine(): void {
  void started.value.then((old) => old?.close());
  loadState.value = { status: 'loading' };
  failures.value = [];
  started.value = load();
}

const awaited = new Set<AbortController>();

/** Whether a task is running that the user waits for. Those in the `background` give way to it. */
export const engineBusy = signal(false);

/** `report` shows a result before the last. */
type Task<T> = (kit: Kit, report: (result: T) => void) => Promise<T>;

/**
 * Runs a task once the engine has loaded, and returns the function that stops it: an effect's
 * clean-up. After that nothing more is shown, so no result outlives the position it is for.
 */
export function think<T>(
  run: Task<T>,
  show: (result: T) => void,
  { background = false } = {},
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const report = (result: T): void => {
    if (!signal.aborted) untracked(() => show(result));
  };
  const finish = (): void => {
    awaited.delete(controller);
    engineBusy.value = awaited.size > 0;
  };
  if (!background) awaited.add(controller);
  engineBusy.value = awaited.size > 0;
  started.value
    .then(async (engine) => {
      if (!engine || signal.aborted) return;
      report(await run({ engine, book: book.peek(), signal }, report));
    })
    .catch((error) => {
      if (!signal.aborted) failures.value = [...failures.peek(), { task: signal, error }];
    })
    .finally(finish);
  return () => {
    controller.abort();
    finish();
    const others = failures.peek().filter(({ task }) => task !== signal);
    if (others.length < failures.peek().length) failures.value = others;
  };
}
