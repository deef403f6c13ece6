import { screenWords } from './index.ts';

const en = {
  games: {
    search: 'Search the games',
    searchFor: 'Player, event, year or first moves',
    source: 'Source',
    all: 'All games',
    mine: 'My games',
    more: 'Show more',
    empty:
      'Games that you finish or review are kept here, on this device. Import the WTHOR archive to see what masters play.',
    noMatch: 'No game matches.',
    delete: 'Delete the game',
    deleted: 'Game deleted.',
    deleteSource: (source: string) => `Delete all games from ${source}`,
    deletedSource: (source: string) => `Games from ${source} deleted.`,
  },
};

const ja: typeof en = {
  games: {
    search: '棋譜を検索',
    searchFor: '対局者、大会、年、序盤の手順',
    source: '取り込み元',
    all: 'すべての棋譜',
    mine: '自分の棋譜',
    more: 'さらに表示',
    empty:
      '終局した対局や解析した棋譜は、この端末に保存されます。WTHOR を取り込むと実戦例を調べられます。',
    noMatch: '該当する棋譜はありません。',
    delete: '棋譜を削除',
    deleted: '棋譜を削除しました。',
    deleteSource: (source) => `${source}の棋譜をすべて削除`,
    deletedSource: (source) => `${source}の棋譜を削除しました。`,
  },
};

export const t = screenWords(en, ja);
