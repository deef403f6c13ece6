import { type BoardWords, ENGLISH_BOARD } from '../widget/view.ts';

const ENGLISH = {
  board: ENGLISH_BOARD,
  black: 'Black',
  white: 'White',
  toMove: (side: string) => `${side} to move`,
  played: (side: string, move: string) => `${side} played ${move}`,
  passed: (side: string) => `${side} has no move and passes`,
  wins: (side: string, margin: number) => `${side} wins by ${margin}`,
  draw: 'Draw',
  pass: 'pass',
  moves: 'Moves',
  first: 'First move',
  back: 'Previous move',
  forward: 'Next move',
  last: 'Last move',
  yourMove: 'Your move',
  thinking: 'Thinking…',
  loading: 'Loading the engine…',
  undo: 'Undo',
  newGame: 'New game',
  retry: 'Try again',
};

export type Words = typeof ENGLISH;

const JAPANESE_BOARD: BoardWords = {
  board: '盤',
  X: '黒',
  O: '白',
  '-': '空き',
  legal: '着手可能',
  last: '直前の手',
};

const JAPANESE: Words = {
  board: JAPANESE_BOARD,
  black: '黒',
  white: '白',
  toMove: (side) => `${side}番`,
  played: (side, move) => `${side}が${move}に打ちました`,
  passed: (side) => `${side}は打てないのでパス`,
  wins: (side, margin) => `${side}の${margin}石勝ち`,
  draw: '引き分け',
  pass: 'パス',
  moves: '手順',
  first: '最初へ',
  back: '1手戻る',
  forward: '1手進む',
  last: '最後へ',
  yourMove: 'あなたの番です',
  thinking: '考え中…',
  loading: 'エンジンを読み込み中…',
  undo: '待った',
  newGame: '新しい対局',
  retry: '再試行',
};

/** Japanese where the page says so, and otherwise English. */
export function wordsFor(element: Element): Words {
  return element.matches(':lang(ja)') ? JAPANESE : ENGLISH;
}
