// What the reports and the app say of one player's games.

import type { Habit } from '../analysis/coach/insights/types.ts';
import { pluralize } from './count.ts';
import type { Translated } from './language.ts';

const en = {
  habits: 'Mistakes that cost most',
  themes: {
    corner: 'Corners',
    wedge: 'Edges and wedges',
    quiet: 'Quiet moves',
    parity: 'Parity',
    reading: 'Reading ahead',
  },
  lessons: {
    corner: 'Before you move, see whether the other side can reach a corner after it.',
    wedge: 'A gap of one square between your edge discs lets the other side in for good.',
    quiet: 'Turn discs that are shut in, and take a quiet move before the other side does.',
    parity: 'Play into regions with an odd number of squares, so that their last move is yours.',
    reading: 'Look for the strongest answer before you move, and count the last few moves out.',
  },
  habitCost: (mistakes: number, loss: number) =>
    `${pluralize(mistakes, 'mistake')}, costing ${loss.toFixed(1)} discs a game.`,
  usualCost: (rating: number, loss: number) => `Players rated ${rating} lose ${loss.toFixed(1)}.`,
  results: 'Points won',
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
  habits: '損の大きいミスの種類',
  themes: {
    corner: '隅',
    wedge: '辺と割り込み',
    quiet: '中割り',
    parity: '偶数理論',
    reading: '読み',
  },
  lessons: {
    corner: '打つ前に、そのあと相手が隅に打てるかどうかを確かめましょう。',
    wedge: '辺の自分の石の間に1マスの空きがあると、相手に割り込まれて返せなくなります。',
    quiet: '内側の石だけを返し、中割りは相手より先に打ちましょう。',
    parity: '奇数の空きに打てば、その最後の1マスも自分が打てます。',
    reading: '打つ前に相手のいちばん厳しい応手を探し、最後の数手は石を数えましょう。',
  },
  habitCost: (mistakes, loss) => `ミス${mistakes}回、1局あたり${loss.toFixed(1)}石損。`,
  usualCost: (rating, loss) => `レート${rating}の平均は${loss.toFixed(1)}石損です。`,
  results: '勝率',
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

/** What a kind of mistake costs a player, beside what it costs others of that rating. */
export function describeHabit(
  { mistakes, loss, usualLoss }: Habit,
  rating: number | null,
  words = en,
): string {
  const cost = words.habitCost(mistakes, loss);
  if (rating === null || usualLoss === null) return cost;
  return `${cost} ${words.usualCost(10 * Math.round(rating / 10), usualLoss)}`;
}
