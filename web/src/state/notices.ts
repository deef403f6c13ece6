import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** A second line, such as an error's own message. */
  detail?: string;
  action?: { label: string; run: () => void };
  /** Stays until it is dismissed. */
  lasting?: boolean;
}

const BRIEF_MS = 3000;
const WITH_ACTION_MS = 12_000;
const MOST_SHOWN = 3;

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  const others = notices.peek().filter(({ text }) => text !== notice.text);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
  if (!notice.lasting) setTimeout(() => dismiss(notice), notice.action ? WITH_ACTION_MS : BRIEF_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
