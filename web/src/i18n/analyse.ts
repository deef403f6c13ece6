import { screenWords } from './index.ts';

const en = {
  analyse: {
    show: 'Show',
    tabs: { moves: 'Moves', masters: 'Masters' },
    noMoves: 'Play on the board. Go back and try another move to start a variation.',
    bestLine: 'Best line',
    deeper: 'Search deeper',
    start: 'Start the engine',
    stop: 'Stop the engine',
    stopped: 'Engine off',
    speed: (millions: number) => `${millions.toFixed(1)} M nodes/s`,
    edit: 'Edit the position',
    copyLink: 'Copy a link',
    saveLine: 'Save as a line to practise',
    saved: 'Line saved.',
    practise: 'Practise it',
    promote: 'Make this the main line',
    delete: 'Delete from this move',
    deleted: 'Moves deleted.',
    badLink: 'The link holds no legal position.',
  },
  masters: {
    empty:
      'Drop the WTHOR archive, or any file of games, on this page to see what masters play here.',
    none: 'None of your imported games reached this position.',
    move: 'Move',
    games: 'Games',
    results: 'Black / Draw / White',
    outcomes: (black: number, draws: number, white: number) =>
      `Black ${black}%, draws ${draws}%, White ${white}%`,
    recent: 'Latest games',
  },
  editor: {
    brush: 'Place',
    erase: 'Empty',
    turn: 'To move',
    reset: 'Usual start',
    clear: 'Clear',
    text: 'Position as text',
  },
};

const ja: typeof en = {
  analyse: {
    show: '表示',
    tabs: { moves: '手順', masters: '実戦例' },
    noMoves: '盤に石を打ってください。戻って別の手を打つと変化になります。',
    bestLine: '最善進行',
    deeper: 'さらに深く読む',
    start: 'エンジンを動かす',
    stop: 'エンジンを止める',
    stopped: 'エンジン停止中',
    speed: (millions) => `毎秒${Math.round(millions * 100)}万局面`,
    edit: '局面を編集',
    copyLink: 'リンクをコピー',
    saveLine: '練習する進行として保存',
    saved: '進行を保存しました。',
    practise: '練習する',
    promote: 'この変化を本譜にする',
    delete: 'この手以降を削除',
    deleted: '手順を削除しました。',
    badLink: 'リンクの局面が正しくありません。',
  },
  masters: {
    empty: 'WTHOR などの棋譜ファイルをこのページにドロップすると、この局面の実戦例が見られます。',
    none: '取り込んだ棋譜に、この局面はありません。',
    move: '着手',
    games: '局数',
    results: '黒勝ち / 引分 / 白勝ち',
    outcomes: (black, draws, white) => `黒勝ち${black}%、引き分け${draws}%、白勝ち${white}%`,
    recent: '最近の対局',
  },
  editor: {
    brush: '置く石',
    erase: '空き',
    turn: '手番',
    reset: '初期配置',
    clear: 'すべて消す',
    text: '局面の文字列',
  },
};

export const t = screenWords(en, ja);
