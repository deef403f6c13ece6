// What a puzzle asks and answers, in an element, in the app and on a worksheet.

import { pluralize } from './count.ts';
import type { Translated } from './language.ts';

const en = {
  /** `score` is the best that the side can do, in discs. */
  task(side: string, score: number): string {
    if (score < 0) return `${side} to play and lose by no more than ${-score}`;
    return `${side} to play and ${score > 0 ? 'win' : 'draw'}`;
  },
  findBest: (side: string) => `${side} to play: find the best move`,
  preparing: 'Working out the answer…',
  right: (move: string) => `${move} is right. Play on.`,
  wrong: (move: string, score: number) =>
    `${move} is wrong: it ${score === 0 ? 'only draws' : `loses by ${-score}`}. Try again.`,
  worse: (move: string, loss: number) =>
    `${move} is wrong: it gives away about ${pluralize(loss, 'disc')}. Try again.`,
  hinted: (move: string) => `Play ${move}.`,
  solved: 'Solved!',
  hint: 'Show the move',
  again: 'Start again',
  share: 'Share this puzzle',
  fromLink: (size: string) => `From a link, with ${size}.`,
  badLink: 'This link holds no puzzle, so here is another.',
  title: 'Reversi puzzles',
  answers: 'Answers',
  line: 'Best play',
  playedInGame: (move: string) => `In the game: ${move}`,
};

export type PuzzleWords = typeof en;

const ja: PuzzleWords = {
  task(side, score): string {
    if (score < 0) return `${side}番で${-score}石負けに抑えてください`;
    return `${side}番で${score > 0 ? '勝って' : '引き分けにして'}ください`;
  },
  findBest: (side) => `${side}番の最善手を見つけてください`,
  preparing: '答えを計算しています…',
  right: (move) => `${move}は正解です。続けてください。`,
  wrong: (move, score) =>
    `${move}は不正解です。${score === 0 ? '引き分け' : `${-score}石負け`}になります。もう一度どうぞ。`,
  worse: (move, loss) => `${move}は不正解です。約${loss}石の損になります。もう一度どうぞ。`,
  hinted: (move) => `${move}に打ちましょう。`,
  solved: 'クリア！',
  hint: '正解を見る',
  again: '最初から',
  share: 'この問題を共有',
  fromLink: (size) => `リンクで届いた問題（${size}）。`,
  badLink: 'このリンクには問題が含まれていないため、別の問題を表示します。',
  title: '詰めリバーシ',
  answers: '解答',
  line: '最善進行',
  playedInGame: (move) => `実戦は${move}`,
};

export const PUZZLE_WORDS: Translated<PuzzleWords> = { en, ja };
