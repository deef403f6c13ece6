import type { Translated } from './language.ts';

/** The words of the squares' accessible names. */
export type BoardWords = Record<'board' | 'X' | 'O' | '-' | 'legal' | 'last', string>;

export const BOARD_WORDS: Translated<BoardWords> = {
  en: {
    board: 'Board',
    X: 'black',
    O: 'white',
    '-': 'empty',
    legal: 'legal move',
    last: 'last move',
  },
  ja: { board: '盤', X: '黒', O: '白', '-': '空き', legal: '着手可能', last: '直前の手' },
};
