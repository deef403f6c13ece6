import { screenWords } from './index.ts';

const en = {
  details: {
    title: 'Game details',
    titleOfNew: 'Save as a game',
    neither: 'Neither',
    event: 'Event',
    date: 'Date',
    result: 'Result',
    asOnBoard: (count: string) => `As on the board: ${count}`,
    discs: 'Winner’s discs',
    save: 'Save',
  },
};

const ja: typeof en = {
  details: {
    title: '対局の情報',
    titleOfNew: '棋譜として保存',
    neither: 'どちらでもない',
    event: '大会',
    date: '日付',
    result: '結果',
    asOnBoard: (count) => `盤面どおり: ${count}`,
    discs: '勝者の石数',
    save: '保存',
  },
};

export const t = screenWords(en, ja);
