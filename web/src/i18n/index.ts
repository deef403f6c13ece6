import { language } from '../state/settings.ts';
import { en, type Messages } from './en.ts';
import { ja } from './ja.ts';

/** The page's words in the chosen language. A component that calls it follows a change. */
export function t(): Messages {
  return language.value === 'ja' ? ja : en;
}
