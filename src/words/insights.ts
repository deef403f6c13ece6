// What the reports and the app say of one player's games.
import type { Translated } from './language.ts';

const en = {
  results: 'Points won',
  loss: 'Discs lost a move',
  record: (wins: number, draws: number, losses: number) =>
    `${wins} won, ${draws} drawn, ${losses} lost`,
  byColor: 'By colour',
  byStage: 'By stage',
  openings: (side: string) => `Openings as ${side}`,
  noOpening: 'No name',
  overTime: 'Over time',
  repeated: 'Repeated mistakes',
  departures: 'Leaving good lines',
  thrownAway: 'Won games thrown away',
  saved: 'Lost games saved',
  against: (name: string) => `Against ${name}`,
};

const ja: typeof en = {
  results: '勝率',
  loss: '1手あたりの石損',
  record: (wins, draws, losses) => `${wins}勝${losses}敗${draws}分`,
  byColor: '手番別',
  byStage: '段階別',
  openings: (side) => `${side}番の定石`,
  noOpening: '名前なし',
  overTime: '時期別',
  repeated: '繰り返したミス',
  departures: '良い進行を外れた手',
  thrownAway: '勝ちを逃した対局',
  saved: '負けをしのいだ対局',
  against: (name) => `対 ${name}`,
};

export const INSIGHT_WORDS: Translated<typeof en> = { en, ja };
