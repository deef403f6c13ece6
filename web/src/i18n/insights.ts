import { INSIGHT_WORDS, pluralize, REVIEW_WORDS } from 'flipline/words';
import { translated } from './language.ts';

const en = {
  ...INSIGHT_WORDS.en,
  stages: REVIEW_WORDS.en.stages,
  yours: 'Your games',
  player: 'Prepare for another player',
  show: 'Show',
  spar: 'Play against their openings',
  noGames:
    'Insights come from your games. Play some here, or import them under Games and say there which names are yours.',
  noNames:
    'There are no games with names yet. Import some, such as the WTHOR archive, under Games.',
  toGames: 'Go to Games',
  unknown: (name: string) => `No player is named “${name}”. These are the nearest:`,
  several: (name: string) => `Several players fit “${name}”:`,
  share: (share: string, games: number) => `${share} · ${pluralize(games, 'game')}`,
  accuracy: REVIEW_WORDS.en.accuracy,
  playedLike: REVIEW_WORDS.en.playedLike,
  notReviewed: 'Not reviewed',
  needsReviews: 'Accuracy and mistakes appear here once some of these games are reviewed.',
  myRating: 'Your rating',
  ratedGames: (games: number) => `after ${pluralize(games, 'rated game')}`,
  ratingWent: (from: number, to: number) => `Your rating went from ${from} to ${to}.`,
  repeatedMove: (move: string, games: number, loss: string) =>
    `${move} in ${pluralize(games, 'game')}: ${loss} discs lost`,
  stood: (side: string, score: string, number: number) =>
    `${side} stood at ${score} before move ${number}`,
  more: 'Show more',
  puzzles: 'Puzzles on this',
  lesson: 'Lesson',
};

const ja: typeof en = {
  ...INSIGHT_WORDS.ja,
  stages: REVIEW_WORDS.ja.stages,
  yours: '自分の棋譜',
  player: '対策したい相手の名前',
  show: '表示',
  spar: 'この相手の序盤と対局',
  noGames:
    '傾向分析には自分の棋譜が必要です。ここで対局するか、棋譜の画面で読み込んで自分の名前を登録してください。',
  noNames: '名前のある棋譜がまだありません。棋譜の画面で WTHOR などを読み込んでください。',
  toGames: '棋譜の画面へ',
  unknown: (name) => `「${name}」という対局者はいません。近い名前:`,
  several: (name) => `「${name}」に当てはまる対局者が複数います:`,
  share: (share, games) => `${share}（${games}局）`,
  accuracy: REVIEW_WORDS.ja.accuracy,
  playedLike: REVIEW_WORDS.ja.playedLike,
  notReviewed: '未解析',
  needsReviews: '棋譜を解析すると、正確さとミスがここに表示されます。',
  myRating: '自分のレート',
  ratedGames: (games) => `（レート戦${games}局）`,
  ratingWent: (from, to) => `レートは${from}から${to}になりました。`,
  repeatedMove: (move, games, loss) => `${move}を${games}局で着手、計${loss}石損`,
  stood: (side, score, number) => `${number}手目の前は${side}の${score}`,
  more: 'もっと見る',
  puzzles: 'このテーマの問題',
  lesson: 'レッスン',
};

export const words = translated(en, ja);
