// What is said to someone who is playing: in the terminal, in `<flipline-game>` and in the app.

import type { Side } from '../rules/color.ts';
import type { Ending } from '../rules/ending.ts';
import type { GameWords } from './game.ts';
import type { Translated } from './language.ts';

const en = {
  yourMove: 'Your move',
  thinking: 'Thinking',
  loading: 'Loading the engine',
  youWin: (margin: number) => `You win by ${margin}`,
  youLose: (margin: number) => `You lose by ${margin}`,
  youWinBy: { time: 'You win on time', resignation: 'You win by resignation' },
  youLoseBy: { time: 'You lose on time', resignation: 'You resigned' },
  winsBy: {
    time: (side: string) => `${side} wins on time`,
    resignation: (side: string) => `${side} wins by resignation`,
  },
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
  youWinBy: { time: '時間切れであなたの勝ち', resignation: '相手の投了であなたの勝ち' },
  youLoseBy: { time: '時間切れであなたの負け', resignation: '投了しました' },
  winsBy: {
    time: (side) => `時間切れで${side}の勝ち`,
    resignation: (side) => `投了で${side}の勝ち`,
  },
  hint: 'ヒント',
  undo: '待った',
  newGame: '新しい対局',
  retry: '再試行',
};

export const PLAY_WORDS: Translated<typeof en> = { en, ja };

/** How a game ended. Given the reader's own side, it speaks to them: "You lose by 12". */
export function describeEnding(ending: Ending, words: GameWords & typeof en, you?: Side): string {
  const { winner } = ending;
  if (!winner) return words.draw;
  if (ending.by === 'discs') {
    if (!you) return words.wins(words.side[winner], ending.margin);
    return (winner === you ? words.youWin : words.youLose)(ending.margin);
  }
  if (!you) return words.winsBy[ending.by](words.side[winner]);
  return (winner === you ? words.youWinBy : words.youLoseBy)[ending.by];
}
