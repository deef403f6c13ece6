import { signal, untracked } from '@preact/signals';
import { type Game, PASS } from 'flipline';
import { type Book, loadBook } from 'flipline/book';
import { createEngine, type Engine } from 'flipline/engine';
import { t } from '../i18n/index.ts';
import { messageOf, notify } from './notices.ts';

interface Kit {
  engine: Engine;
  /** Missing if it failed to load: the engine plays on without it. */
  book?: Book;
}

type EngineState =
  | { status: 'loading' }
  | { status: 'ready'; threads: number; hash: number; shared: boolean }
  | { status: 'failed'; message: string };

export const engineState = signal<EngineState>({ status: 'loading' });

const kit = signal(load());

async function load(): Promise<Kit | undefined> {
  try {
    const [engine, book] = await Promise.all([createEngine(), loadBook().catch(doWithoutBook)]);
    const { threads, hash, shared } = engine;
    engineState.value = { status: 'ready', threads, hash, shared };
    return { engine, book };
  } catch (error) {
    fail(error);
    return undefined;
  }
}

function doWithoutBook(error: unknown): undefined {
  notify({ text: t().engine.noBook, detail: messageOf(error), lasting: true });
}

function fail(error: unknown): void {
  engineState.value = { status: 'failed', message: messageOf(error) };
}

/** Starts a new engine. Every effect that was searching runs again. */
export function retryEngine(): void {
  void kit.value.then((old) => old?.engine.close());
  engineState.value = { status: 'loading' };
  kit.value = load();
}

/** `report` shows a result before the last. */
type Task<T> = (kit: Kit & { signal: AbortSignal }, report: (result: T) => void) => Promise<T>;

/**
 * Runs a task once the engine has loaded, and returns the function that stops it: an effect's
 * clean-up. After that nothing more is shown, so no result outlives the position it is for.
 */
export function think<T>(run: Task<T>, show: (result: T) => void): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const report = (result: T): void => {
    if (!signal.aborted) untracked(() => show(result));
  };
  kit.value
    .then(async (loaded) => {
      if (loaded && !signal.aborted) report(await run({ ...loaded, signal }, report));
    })
    .catch((error) => signal.aborted || fail(error));
  return () => controller.abort();
}

const REPLY_MS = 650;
const REPLY_AFTER_PASS_MS = 1600;

/** Holds the computer's reply back until the discs have turned, or a pass has been read. */
export async function unhurried<T>(reply: Promise<T> | T, game: Game): Promise<T> {
  const afterPass = game.history.at(-1)?.move === PASS;
  const pause = new Promise((done) => setTimeout(done, afterPass ? REPLY_AFTER_PASS_MS : REPLY_MS));
  const [result] = await Promise.all([reply, pause]);
  return result;
}
