import { pluralize } from 'flipline/words';
import { translated } from './language.ts';

export const words = translated(
  {
    start: 'Review all my games',
    startListed: (count: number) =>
      `Review ${count > 1 ? 'all ' : ''}${count.toLocaleString('en')}`,
    pause: 'Pause reviewing',
    insights: 'Insights',
    progress: (done: number, total: number) =>
      `${done.toLocaleString('en')} of ${pluralize(total, 'game')} reviewed`,
  },
  {
    start: '自分の棋譜をすべて解析',
    startListed: (count) => `${count.toLocaleString('ja')}局を解析`,
    pause: '解析を一時停止',
    insights: '傾向分析',
    progress: (done, total) =>
      `${total.toLocaleString('ja')}局中${done.toLocaleString('ja')}局を解析済み`,
  },
);
