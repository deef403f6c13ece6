// What the app tells the user. A notice passes in a few seconds; a warning stays to be read.
import { effect, signal } from '@preact/signals';
import { faultText } from '../i18n/errors.ts';
import { route } from './route.ts';

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

export interface Warning {
  readonly topic: string;
  /** Called each time it is drawn, so that it follows the language. `detail` is a second line. */
  readonly words: () => Notice & { detail?: string };
  readonly everywhere: boolean;
}

const BRIEF_MS = 3000;
const WITH_ACTION_MS = 8000;
const MOST_WARNINGS = 3;

export const notices = signal<Notice[]>([]);
export const warnings = signal<Warning[]>([]);

export function notify(notice: Notice): void {
  // Two offers to undo may read alike, and each stands for its own action.
  const others = notices.peek().filter(({ text }) => notice.action || text !== notice.text);
  notices.value = [...others, notice];
  setTimeout(() => dismiss(notice), notice.action ? WITH_ACTION_MS : BRIEF_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}

/** The warnings that were raised by the user's latest tap, key, paste or drop. */
const fromLastAction = new Set<Warning>();
for (const type of ['pointerdown', 'keydown', 'paste', 'drop', 'change']) {
  addEventListener(type, () => fromLastAction.clear(), { capture: true });
}

/**
 * Shows a warning in place of any other on its topic. It stays until it is dismissed or withdrawn,
 * or the user leaves the screen. One that concerns the whole app is shown `everywhere`.
 */
export function warn(topic: string, words: Warning['words'], { everywhere = false } = {}): void {
  const warning = { topic, words, everywhere };
  const others = warnings.peek().filter((other) => other.topic !== topic);
  fromLastAction.add(warning);
  warnings.value = [...others, warning].slice(-MOST_WARNINGS);
}

/** Removes the warnings on some topics, once their cause has gone. */
export function withdraw(...topics: string[]): void {
  if (!warnings.peek().some(({ topic }) => topics.includes(topic))) return;
  warnings.value = warnings.peek().filter(({ topic }) => !topics.includes(topic));
}

let screenShown = route.peek().screen;
effect(() => {
  const { screen, byApp } = route.value;
  if (screen === screenShown) return;
  screenShown = screen;
  // An action such as an import may warn, and then show its result on another screen.
  warnings.value = warnings
    .peek()
    .filter((warning) => warning.everywhere || (byApp && fromLastAction.has(warning)));
});

/** Where and why something failed, in the chosen language. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? faultText(error) : String(error);
}
