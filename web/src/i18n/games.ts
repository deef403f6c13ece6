import { pluralize } from 'flipline/words';
import { screenWords } from './index.ts';

const en = {
  names: {
    title: 'My names',
    about:
      'The names under which you play, in any order of their words. Games with one of them are yours, and their reviews and insights take your side.',
    name: 'Name',
    add: 'Add',
    didYouMean: 'Did you mean',
    remove: (name: string) => `Remove ${name}`,
    removed: (name: string) => `${name} is no longer one of your names.`,
  },
  games: {
    search: 'Search the games',
    searchFor: 'Player, event or opening',
    tools: 'Sort, export and more',
    showAll: 'Show all games',
    source: 'Source',
    all: 'All games',
    mine: 'My games',
    more: 'Show more',
    empty:
      'Games that you finish or review are kept here, on this device. Import the WTHOR archive to see what masters play.',
    noMatch: 'No game matches.',
    delete: 'Delete the game',
    deleteShort: 'Delete',
    deleted: (players: string) => `Game deleted: ${players}`,
    exportFound: (count: number) => `Export ${pluralize(count, 'game')}`,
    exported: 'Your games and studies were exported.',
    shortened: (names: string) =>
      `The notes of ${names} are too large to export, and were left out.`,
    notABackup: 'An export has no reviews, cards or settings. A backup keeps everything.',
    areMine: 'These games count as your own.',
    areMasters: 'These games count as the masters’.',
    makeMine: (count: number) => `Make ${pluralize(count, 'game')} mine`,
    makeMasters: (count: number) => `Move ${pluralize(count, 'game')} to Masters`,
    edit: 'Edit the details',
    outcomes: { won: 'Won', lost: 'Lost', draw: 'Drawn' },
    number: (number: number) => `No. ${number}`,
    annotated: 'with notes',
    accuracy: (percent: number) => `${percent}% accuracy`,
    order: 'Order',
    orders: {
      newest: 'Newest first',
      arrival: 'Latest added',
      worst: 'Least accurate',
      best: 'Most accurate',
    },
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
    didYouMean: 'もしかして',
    remove: (name) => `${name}を外す`,
    removed: (name) => `${name}を自分の名前から外しました。`,
  },
  games: {
    search: '棋譜を検索',
    searchFor: '対局者、大会、定石',
    tools: '並べ替え・書き出しなど',
    showAll: 'すべての棋譜を表示',
    source: '取り込み元',
    all: 'すべての棋譜',
    mine: '自分の棋譜',
    more: 'さらに表示',
    empty:
      '終局した対局や解析した棋譜は、この端末に保存されます。WTHOR を取り込むと実戦例を調べられます。',
    noMatch: '該当する棋譜はありません。',
    delete: '棋譜を削除',
    deleteShort: '削除',
    deleted: (players) => `棋譜を削除しました: ${players}`,
    exportFound: (count) => `${count.toLocaleString('ja')}局を書き出す`,
    exported: '棋譜と研究を書き出しました。',
    shortened: (names) => `${names}のコメントと変化は大きすぎるため、書き出しから除きました。`,
    notABackup: '書き出しに解析、カード、設定は入りません。バックアップならすべて保存できます。',
    areMine: '自分の棋譜として扱っています。',
    areMasters: '実戦例として扱っています。',
    makeMine: (count) => `${count.toLocaleString('ja')}局を自分の棋譜にする`,
    makeMasters: (count) => `${count.toLocaleString('ja')}局を実戦例にする`,
    edit: '対局の情報を編集',
    outcomes: { won: '勝ち', lost: '負け', draw: '引き分け' },
    number: (number) => `第${number}局`,
    annotated: 'コメント・変化つき',
    accuracy: (percent) => `正確さ ${percent}%`,
    order: '並び順',
    orders: {
      newest: '対局日が新しい順',
      arrival: '追加が新しい順',
      worst: '正確さが低い順',
      best: '正確さが高い順',
    },
    deleteSource: (source) => `${source}の棋譜をすべて削除`,
    deletedSource: (source) => `${source}の棋譜を削除しました。`,
  },
};

export const t = screenWords(en, ja);
