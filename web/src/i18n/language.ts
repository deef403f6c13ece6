import * as v from 'valibot';
import { stored } from '../storage/stored.ts';

export const language = stored(
  'localStorage',
  'language',
  v.picklist(['en', 'ja']),
  navigator.language.startsWith('ja') ? 'ja' : 'en',
);

/** Gives the words in the chosen language. A component that calls the result follows a change. */
export function translated<T>(en: T, ja: NoInfer<T>): () => T {
  return () => (language.value === 'ja' ? ja : en);
}

/** `1 game`, `1,200 games`. */
export function some(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
