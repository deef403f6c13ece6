// Back and reload return to where the page was scrolled. The browser would try that too early, before
// a screen has its rows from the database.
import * as v from 'valibot';
import { newId } from '../storage/database.ts';
import { read, tryWrite } from '../storage/stored.ts';

const MOST_KEPT = 100;

/** How far each entry of the browser's history was scrolled, by the id in its state. */
const offsets = new Map(
  read('sessionStorage', 'scroll', v.array(v.tuple([v.string(), v.number()]))),
);

/** The offset to hold while the screen fills, until the user does something. */
let wanted: number | undefined;

/** Starts a new view at its top, unless the user is coming back to it. */
export function scrollToStart(): void {
  scrollTo(0, wanted ?? 0);
}

function restore(): void {
  if (wanted !== undefined) scrollToStart();
}

function arrive(): void {
  if (!history.state?.entry) history.replaceState({ ...history.state, entry: newId() }, '');
  wanted = offsets.get(history.state.entry);
  restore();
}

function release(): void {
  wanted = undefined;
}

function noteOffset(): void {
  const { scrollHeight, clientHeight } = document.documentElement;
  const reachable = Math.min(wanted ?? 0, scrollHeight - clientHeight);
  // A scroll bar or a screen reader can move the page without a tap or a key.
  if (reachable === wanted && Math.abs(scrollY - reachable) > 1 && !isResized()) release();
  if (wanted === undefined && history.state?.entry) offsets.set(history.state.entry, scrollY);
}

let heightSeen = 0;
const isResized = (): boolean => document.body.offsetHeight !== heightSeen;

export function keepScroll(): void {
  history.scrollRestoration = 'manual';
  new ResizeObserver(() => {
    heightSeen = document.body.offsetHeight;
    restore();
  }).observe(document.body);
  addEventListener('popstate', arrive);
  addEventListener('scroll', noteOffset);
  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, release, { capture: true, passive: true });
  }
  addEventListener('pagehide', () => {
    tryWrite('sessionStorage', 'scroll', [...offsets].slice(-MOST_KEPT));
  });
  arrive();
}
