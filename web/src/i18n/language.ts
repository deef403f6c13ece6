import { LANGUAGES, type Translated } from 'flipline/words';
import * as v from 'valibot';
import { stored } from '../storage/stored.ts';

export const language = stored(
  'localStorage',
  'language',
  v.picklist(LANGUAGES),
  navigator.language.startsWith('ja') ? 'ja' : 'en',
);

/** Gives the words in the chosen language. A component that calls the result follows a change. */
export function translated<T>(en: T, ja: NoInfer<T>): () => T {
  return () => (language.value === 'ja' ? ja : en);
}

/** The same for a topic of the catalogue that the app shares with the terminal and the elements. */
export function inLanguage<T>(words: Translated<T>): () => T {
  return () => words[language.value];
}
