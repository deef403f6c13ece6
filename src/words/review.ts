// What the reports and the app say of a reviewed move.

import { discsInEnglish, discsInJapanese, pluralize } from './count.ts';
import type { Translated } from './language.ts';

/** A proved result as the side that moves sees it: `score` is its lead in discs. */
const result = (score: number): string =>
  score === 0 ? 'a draw' : `a ${score > 0 ? 'win' : 'loss'} by ${Math.abs(score)}`;

const en = {
  keyMoments: 'Key moments',
  allMoves: 'All moves',
  mistakes: 'Mistakes',
  accuracy: 'Accuracy',
  playedLike: 'Played like',
  lost: 'Discs lost',
  stages: { opening: 'Opening', midgame: 'Midgame', endgame: 'Endgame' },
  loses: (move: string, loss: number, exact: boolean) =>
    `${move} loses ${discsInEnglish(loss, exact)}.`,
  losesLead: (move: string, loss: number) =>
    `${move} loses ${discsInEnglish(loss, false)}, and with them the lead.`,
  turns: (move: string, from: number, to: number) =>
    `${move} turns ${result(from)} into ${result(to)}.`,
  doubtful: (move: string, best: string) => `${move} may be a mistake: ${best} looks better.`,
  wasBest: (best: string) => `${best} was best.`,
  count: (side: string, move: string, played: number, best: string, most: number) =>
    `With perfect play ${side} ends with ${pluralize(played, 'disc')} after ${move}, and ${most} after ${best}.`,
  nextBest: (second: string, gain: number, exact: boolean) =>
    `The next best move, ${second}, is ${discsInEnglish(gain, exact)} worse.`,
};

const outcome = (score: number): string =>
  score === 0 ? '引き分け' : `${Math.abs(score)}石${score > 0 ? '勝ち' : '負け'}`;

const ja: typeof en = {
  keyMoments: '勝負どころ',
  allMoves: 'すべての手',
  mistakes: 'ミス',
  accuracy: '正確さ',
  playedLike: '推定レート',
  lost: '石損',
  stages: { opening: '序盤', midgame: '中盤', endgame: '終盤' },
  loses: (move, loss, exact) => `${move}は${discsInJapanese(loss, exact)}損です。`,
  losesLead: (move, loss) => `${move}は${discsInJapanese(loss, false)}損で、形勢が逆転しました。`,
  turns: (move, from, to) => `${move}で${outcome(from)}が${outcome(to)}になりました。`,
  doubtful: (move, best) => `${move}は疑問手かもしれません。${best}のほうが良さそうです。`,
  wasBest: (best) => `最善手は${best}でした。`,
  count: (side, move, played, best, most) =>
    `双方最善なら、${side}は${move}で${played}石、${best}で${most}石になります。`,
  nextBest: (second, gain, exact) => `次に良い${second}より${discsInJapanese(gain, exact)}得です。`,
};

export const REVIEW_WORDS: Translated<typeof en> = { en, ja };
