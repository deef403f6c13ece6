import { pluralize } from 'flipline/words';
import { translated } from './language.ts';

const en = {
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
  results: 'Points won',
  loss: 'Discs lost a move',
  record: (wins: number, draws: number, losses: number) =>
    `${wins} won, ${draws} drawn, ${losses} lost`,
  share: (share: string, games: number) => `${share} · ${pluralize(games, 'game')}`,
  meanLoss: (loss: string, games: number) => `${loss} · ${pluralize(games, 'game')}`,
  byColor: 'By colour',
  byStage: 'By stage',
  stages: { opening: 'Opening', midgame: 'Midgame', endgame: 'Endgame' },
  openings: (side: string) => `Openings as ${side}`,
  noOpening: 'No name',
  overTime: 'Over time',
  repeated: 'Repeated mistakes',
  departures: 'Leaving good lines',
  thrownAway: 'Won games thrown away',
  saved: 'Lost games saved',
  repeatedMove: (move: string, games: number, loss: string) =>
    `${move} in ${pluralize(games, 'game')}: ${loss} discs lost`,
  stood: (side: string, score: string, number: number) =>
    `${side} stood at ${score} before move ${number}`,
  against: (name: string) => `Against ${name}`,
  more: 'Show more',
};

const ja: typeof en = {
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
  results: '勝率',
  loss: '1手あたりの石損',
  record: (wins, draws, losses) => `${wins}勝${losses}敗${draws}分`,
  share: (share, games) => `${share}（${games}局）`,
  meanLoss: (loss, games) => `${loss}（${games}局）`,
  byColor: '手番別',
  byStage: '段階別',
  stages: { opening: '序盤', midgame: '中盤', endgame: '終盤' },
  openings: (side) => `${side}番の定石`,
  noOpening: '名前なし',
  overTime: '時期別',
  repeated: '繰り返したミス',
  departures: '良い進行を外れた手',
  thrownAway: '勝ちを逃した対局',
  saved: '負けをしのいだ対局',
  repeatedMove: (move, games, loss) => `${move}を${games}局で着手、計${loss}石損`,
  stood: (side, score, number) => `${number}手目の前は${side}の${score}`,
  against: (name) => `対 ${name}`,
  more: 'もっと見る',
};

export const words = translated(en, ja);
