import { pluralize } from 'flipline/words';
import { screenWords } from './index.ts';

const en = {
  bookLines: {
    outOfBook: 'The opening book has no lines here.',
    pastLastMove: 'Choose a later last move to see the lines from here.',
    within: 'Discs a line may lose',
    through: 'Up to move',
    count: (lines: number, isAll: boolean) =>
      isAll
        ? `The book has ${pluralize(lines, 'line')} from here.`
        : `These are the best ${pluralize(lines, 'line')}. The book has more.`,
    lines: (lines: number) => pluralize(lines, 'line'),
    learn: (lines: number) => `learn ${lines}`,
    aboutLearning:
      '“Learn” counts the lines that you need to hold a move’s value: one move of yours against every reply. A repertoire takes only those.',
    makeStudy: 'Make a study',
    studyName: (opening?: string) => (opening ? `Book lines: ${opening}` : 'Book lines'),
  },
};

const ja: typeof en = {
  bookLines: {
    outOfBook: 'この局面は定石データにありません。',
    pastLastMove: 'この先の進行を見るには、手数を増やしてください。',
    within: '許容する石損',
    through: '何手目まで',
    count: (lines, isAll) =>
      isAll ? `ここからの進行は${lines}通りです。` : `上位の${lines}通りです。ほかにもあります。`,
    lines: (lines) => `${lines}通り`,
    learn: (lines) => `うみがめ数 ${lines}`,
    aboutLearning:
      'うみがめ数は、その手の評価値を保つために覚える進行の数です。自分は1手に決め、相手の応手はすべて数えます。レパートリーにはその進行だけが入ります。',
    makeStudy: '研究にする',
    studyName: (opening) => (opening ? `定石の進行：${opening}` : '定石の進行'),
  },
};

export const t = screenWords(en, ja);
