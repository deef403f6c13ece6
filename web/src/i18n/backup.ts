import { pluralize } from 'flipline/words';
import { screenWords } from './index.ts';

const en = {
  data: {
    title: 'Your data',
    about:
      'It is kept in this browser alone. A backup holds your games, studies, reviews, cards and settings.',
    archives: (count: number) => `Include the archives (${pluralize(count, 'game')})`,
    largeBook: 'Include the archives and the opening book',
    send: 'Send a backup',
    ready: 'The backup is ready.',
    tooLargeToSend: (megabytes: number) => `The backup is too large to send: ${megabytes} MB.`,
    notSent: 'The backup could not be sent.',
    saveInstead: 'Save it as a file instead.',
    open: 'Restore a backup',
    restoring: 'Restoring the backup',
    restored: (games: number, items: number) =>
      `Backup restored: ${pluralize(games, 'game')} and ${pluralize(items, 'other item')}.`,
    known: 'Everything in this backup is already here.',
    replaced: (count: number) => `The backup replaced ${pluralize(count, 'older item')}.`,
    leftOut: (count: number) =>
      `The backup has ${pluralize(count, 'damaged item')}, which ${count === 1 ? 'was' : 'were'} left out. The rest was restored.`,
    refused: (file: string) => `${file} was not restored. Nothing has changed.`,
    damaged: (line: number) => `Line ${line} is damaged.`,
    faults: {
      newer: 'A newer version made it. Update the app first.',
      'cut-off': 'The file is cut off.',
      'too-large': 'The file is larger than the limit of 500 MB.',
    },
  },
  eviction: {
    brief: 'This browser may erase your work.',
    protect: 'Protect it',
    later: 'Remind me later',
    why: 'The browser has not promised to keep this site’s data. Safari erases it after seven days without a visit, and other browsers when space runs short.',
    install: 'Install the app',
    installing: 'An installed app keeps its data.',
    installByHand:
      'An installed app keeps its data: choose “Add to Home Screen” or “Install” in the browser’s menu. On an iPhone or iPad it starts empty, so restore a backup in it.',
    lastBackup: (day: string) => `Last backup: ${day}.`,
  },
};

const ja: typeof en = {
  data: {
    title: 'データ',
    about:
      'データはこのブラウザにだけ保存されます。バックアップには自分の棋譜、研究、解析、カード、設定が入ります。',
    archives: (count) => `実戦例も含める（${count.toLocaleString('ja')}局）`,
    largeBook: '実戦例と定石ファイルも含める',
    send: 'バックアップを送る',
    ready: 'バックアップの準備ができました。',
    tooLargeToSend: (megabytes) => `バックアップが大きすぎて送れません（${megabytes} MB）。`,
    notSent: 'バックアップを送れませんでした。',
    saveInstead: 'ファイルとして保存してください。',
    open: 'バックアップを復元',
    restoring: 'バックアップを復元中',
    restored: (games, items) =>
      `バックアップから棋譜${games.toLocaleString('ja')}局とその他${items}件を復元しました。`,
    known: 'このバックアップの内容はすべて保存済みです。',
    replaced: (count) => `バックアップで古い${count}件を置き換えました。`,
    leftOut: (count) => `バックアップの壊れた${count}件を除いて復元しました。`,
    refused: (file) => `${file}を復元できませんでした。データは変更されていません。`,
    damaged: (line) => `${line}行目が壊れています。`,
    faults: {
      newer: '新しいバージョンで作られたファイルです。先にアプリを更新してください。',
      'cut-off': 'ファイルが途中で切れています。',
      'too-large': 'ファイルが上限の 500 MB を超えています。',
    },
  },
  eviction: {
    brief: 'ブラウザがデータを消すおそれがあります。',
    protect: '対策する',
    later: 'あとで知らせる',
    why: 'ブラウザはこのサイトのデータの保持を約束していません。Safari は7日間訪問がないと、ほかのブラウザは空き容量が減ると、データを消去します。',
    install: 'アプリをインストール',
    installing: 'インストールしたアプリのデータは保持されます。',
    installByHand:
      'インストールしたアプリのデータは保持されます。ブラウザのメニューから「ホーム画面に追加」か「インストール」を選んでください。iPhone や iPad では空の状態で始まるので、バックアップを復元してください。',
    lastBackup: (day) => `前回のバックアップ: ${day}`,
  },
};

export const t = screenWords(en, ja);
