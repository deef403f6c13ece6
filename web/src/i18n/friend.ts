import { screenWords } from './index.ts';

const en = {
  someone: 'A friend',
  about: 'After each move you get a link to send by any messenger. No account is needed.',
  playThenSend: (side: string, name = 'your friend') =>
    `You are ${side}. Make your move, then send the link to ${name}.`,
  nowSend: 'Now send the link',
  waitingFor: (name = 'your friend') => `Waiting for ${name}`,
  openTheAnswer: 'Open the link that comes back. Until then the game is under Unfinished games.',
  states: { person: 'Your move', remote: 'Waiting', unsent: 'Link not sent' },
  send: { invitation: 'Send the invitation', move: 'Send your move', result: 'Send the result' },
  sendAgain: 'Send the link again',
  yourName: 'Your name',
  link: 'Link',
  howToSend: 'The link holds the whole game and both names. Send it by any messenger.',
  copy: 'Copy the link',
  share: 'Share',
  acceptMoves: 'I made those moves',
  links: {
    damaged: {
      text: 'This link is cut short or has been changed.',
      detail: 'Nothing has changed here. Ask for it again.',
    },
    newer: {
      text: 'A newer version of flipline made this link.',
      detail: 'Update the app, and open it again.',
    },
    own: { text: 'This is a link that you sent.', detail: 'It is for your friend to open.' },
    same: { text: 'You have opened this link before.', detail: 'It has no new move.' },
    behind: { text: 'This is an old link.', detail: 'The game has moved on, and stays as it is.' },
    different: {
      text: 'This link has other moves than your game.',
      detail: 'Your game stays as it is. Send your own link again.',
    },
    ahead: {
      text: 'This link has moves of yours that were not made here.',
      detail: 'Take them only if you made them in another browser.',
    },
    ended: { text: 'This link is from a game that has ended.', detail: 'The game is under Games.' },
  },
};

const ja: typeof en = {
  someone: '友だち',
  about: '1手打つごとにリンクができます。好きなアプリで送ってください。アカウントは不要です。',
  playThenSend: (side, name = '相手') =>
    `あなたは${side}です。打ったら、${name}にリンクを送ります。`,
  nowSend: 'リンクを送りましょう',
  waitingFor: (name = '相手') => `${name}の手を待っています`,
  openTheAnswer: '返ってきたリンクを開いてください。それまでは「中断した対局」にあります。',
  states: { person: 'あなたの番', remote: '返事待ち', unsent: 'リンク未送信' },
  send: { invitation: '招待を送る', move: '手を送る', result: '結果を送る' },
  sendAgain: 'リンクを再送',
  yourName: 'あなたの名前',
  link: 'リンク',
  howToSend: 'リンクには棋譜と2人の名前が入っています。好きなアプリで送ってください。',
  copy: 'リンクをコピー',
  share: '共有',
  acceptMoves: '自分で打った手です',
  links: {
    damaged: {
      text: 'このリンクは途中で切れているか、書き換えられています。',
      detail: '対局はそのままです。もう一度送ってもらってください。',
    },
    newer: {
      text: '新しいバージョンのfliplineで作られたリンクです。',
      detail: 'アプリを更新してから、もう一度開いてください。',
    },
    own: { text: 'これはあなたが送ったリンクです。', detail: '相手に開いてもらってください。' },
    same: { text: 'このリンクはすでに開いています。', detail: '新しい手はありません。' },
    behind: {
      text: 'これは古いリンクです。',
      detail: '対局は先に進んでいるので、そのままにします。',
    },
    different: {
      text: 'このリンクの手順は、あなたの対局と違います。',
      detail: '対局はそのままです。あなたのリンクをもう一度送ってください。',
    },
    ahead: {
      text: 'このリンクには、ここでは打っていないあなたの手があります。',
      detail: '別のブラウザで打った場合だけ取り込んでください。',
    },
    ended: { text: 'このリンクの対局は終わっています。', detail: '対局は「棋譜」にあります。' },
  },
};

export const t = screenWords(en, ja);
