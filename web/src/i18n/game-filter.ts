import { screenWords } from './index.ts';

const en = {
  filter: { color: 'Playing', either: 'Either', from: 'From year', to: 'To year' },
};

const ja: typeof en = {
  filter: { color: '手番', either: '両方', from: '開始年', to: '終了年' },
};

export const t = screenWords(en, ja);
