import { BOARD_WORDS, type BoardWords } from '../words/board.ts';
import { GAME_WORDS, type GameWords } from '../words/game.ts';
import type { Language } from '../words/language.ts';

export type Words = GameWords & { board: BoardWords };

/** Japanese where the page says so, and otherwise English. */
export function languageOf(element: Element): Language {
  return element.matches(':lang(ja)') ? 'ja' : 'en';
}

/** The words that every element shows. */
export function wordsFor(element: Element): Words {
  const language = languageOf(element);
  return { ...GAME_WORDS[language], board: BOARD_WORDS[language] };
}
