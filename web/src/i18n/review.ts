import { screenWords } from './index.ts';

const en = {
  review: {
    heading: 'Find where the game turned',
    intro:
      'Paste a game from PlayOK, eOthello, Othello Quest or any Reversi program, or drop its file on this page.',
    paste: 'Moves, a link or a game record',
    formats: 'Reads transcripts, PGN, GGF, SGF, CSV, JSON and WTHOR.',
    start: 'Review',
    open: 'Open a file',
    example: 'Try an example',
    another: 'Another game',
    noMoves: 'This is a position without moves, so it is on the analysis board.',
    graph: 'Score through the game',
    running: (done: number, total: number) => `Reviewing: ${done} of ${total} moves`,
    finished: 'Review finished',
    grades: { mistake: 'mistake', blunder: 'blunder' },
    lost: 'Discs lost',
    midgame: 'Midgame',
    endgame: 'Endgame',
    mistakes: 'Mistakes',
    isBest: (move: string) => `${move} is the best move`,
    loses: (move: string, loss: string) => `${move} loses ${loss}`,
    better: (move: string, score: string) => `Best: ${move} ${score}`,
    turned: 'turning point',
    played: 'played',
    nextMistake: 'Next mistake',
    practise: (side: string) => `Retry as ${side}`,
    effort: 'Next reviews',
    efforts: { quick: 'Quick', normal: 'Normal', deep: 'Deep' },
  },
};

const ja: typeof en = {
  review: {
    heading: '勝負の分かれ目を見つける',
    intro:
      'オセロクエスト、PlayOK、eOthello や各種ソフトの棋譜を貼り付けるか、ファイルをこのページにドロップしてください。',
    paste: '棋譜またはリンク',
    formats: 'f5d6 形式、PGN、GGF、SGF、CSV、JSON、WTHOR に対応しています。',
    start: '解析する',
    open: 'ファイルを開く',
    example: '例を試す',
    another: '別の棋譜',
    noMoves: '手順のない局面なので、検討盤に表示しました。',
    graph: '評価値の推移',
    running: (done, total) => `解析中: ${total}手中${done}手`,
    finished: '解析完了',
    grades: { mistake: '疑問手', blunder: '悪手' },
    lost: '石損',
    midgame: '中盤',
    endgame: '終盤',
    mistakes: 'ミス',
    isBest: (move) => `${move}は最善手`,
    loses: (move, loss) => `${move}は${loss}石損`,
    better: (move, score) => `最善 ${move} ${score}`,
    turned: '形勢が変化',
    played: '実戦',
    nextMistake: '次のミスへ',
    practise: (side) => `${side}の復習`,
    effort: '次回からの棋譜解析',
    efforts: { quick: '速い', normal: '標準', deep: '深い' },
  },
};

export const t = screenWords(en, ja);
