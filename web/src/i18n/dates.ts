import { language } from './language.ts';

/** `2026-03-01`, in the local time zone. */
export function localDate(time = Date.now()): string {
  // Swedish dates are ISO dates.
  return new Date(time).toLocaleDateString('sv');
}

export function dateAndTimeText(time: number): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
}
