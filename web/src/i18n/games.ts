import { pluralize } from 'flipline/words';
import { screenWords } from './index.ts';

const en = {
  names: {
    title: 'My names',
    about:
      'The names under which you play, as your files spell them. Games with one of them are yours, and their reviews and insights take your side.',
    name: 'Name',
    add: 'Add',
    remove: (name: string) => `Remove ${name}`,
    removed: (name: string) => `${name} is no longer one of your names.`,
  },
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
    deleted: (players: string) => `Game deleted: ${players}`,
    exportFound: (count: number) => `Export ${pluralize(count, 'game')}`,
    whose: 'Whose games these are',
    owners: { own: 'My own', masters: 'Masters’' },
    number: (number: number) => `No. ${number}`,
    annotated: 'with notes',
    lost: (discs: number) => `${pluralize(discs, 'disc')} lost`,
    order: 'Order',
    orders: { arrival: 'Latest added', worst: 'Most discs lost', best: 'Fewest discs lost' },
    loss: 'Discs lost',
    leastLoss: (discs: number) => (discs > 0 ? `${discs} or more lost` : 'Any loss'),
    deleteSource: (source: string) => `Delete all games from ${source}`,
    deletedSource: (source: string) => `Games from ${source} deleted.`,
  },
};

const ja: typeof en = {
  names: {
    title: '自分の名前',
    about:
      '棋譜に記録されている自分の名前を登録します。その名前の対局は自分の棋譜になり、解析や傾向分析も自分の側から見られます。',
    name: '名前',
    add: '追加',
    remove: (name) => `${name}を外す`,
    removed: (name) => `${name}を自分の名前から外しました。`,
  },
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
    deleted: (players) => `棋譜を削除しました: ${players}`,
    exportFound: (count) => `${count.toLocaleString('ja')}局を書き出す`,
    whose: '棋譜の持ち主',
    owners: { own: '自分の棋譜', masters: '実戦例' },
    number: (number) => `第${number}局`,
    annotated: 'コメント・変化つき',
    lost: (discs) => `${discs}石損`,
    order: '並び順',
    orders: { arrival: '追加が新しい順', worst: '石損が多い順', best: '石損が少ない順' },
    loss: '石損',
    leastLoss: (discs) => (discs > 0 ? `${discs}石損以上` : '石損を問わない'),
    deleteSource: (source) => `${source}の棋譜をすべて削除`,
    deletedSource: (source) => `${source}の棋譜を削除しました。`,
  },
};

export const t = screenWords(en, ja);
