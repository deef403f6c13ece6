import { signal } from '@preact/signals';
import { faultText } from '../i18n/errors.ts';

export interface Notice {
  text: string;
  /** A second line, such as an error's own message. */
  detail?: string;
  action?: { label: string; run: () => void };
  /** Stays until it is dismissed. */
  lasting?: boolean;
}

const BRIEF_MS = 3000;
const WITH_ACTION_MS = 8000;
const MOST_DETAILED = 3;

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  // Two offers to undo may read alike, and each stands for its own action.
  const isOffer = notice.action && !notice.lasting;
  const all = [...notices.peek().filter(({ text }) => isOffer || text !== notice.text), notice];
  const crowdedOut = all.filter(({ detail }) => detail).slice(0, -MOST_DETAILED);
  notices.value = all.filter((one) => !crowdedOut.includes(one));
  if (!notice.lasting) setTimeout(() => dismiss(notice), notice.action ? WITH_ACTION_MS : BRIEF_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}

/** Where and why something failed, in the chosen language. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? faultText(error) : String(error);
}
