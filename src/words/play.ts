// What is said to someone who is playing: in the terminal, in `<flipline-game>` and in the app.
import type { Translated } from './language.ts';

const en = {
  yourMove: 'Your move',
  thinking: 'Thinking',
  loading: 'Loading the engine',
  youWin: (margin: number) => `You win by ${margin}`,
  youLose: (margin: number) => `You lose by ${margin}`,
  hint: 'Hint',
  undo: 'Undo',
  newGame: 'New game',
  retry: 'Try again',
};

const ja: typeof en = {
  yourMove: 'あなたの番です',
  thinking: '思考中',
  loading: 'エンジン読み込み中',
  youWin: (margin) => `あなたの${margin}石勝ち`,
  youLose: (margin) => `あなたの${margin}石負け`,
  hint: 'ヒント',
  undo: '待った',
  newGame: '新しい対局',
  retry: '再試行',
};

export const PLAY_WORDS: Translated<typeof en> = { en, ja };
