import type { Lesson } from './lesson.ts';

export const RULES: Lesson[] = [
  {
    id: 'rules',
    title: {
      en: 'How to move',
      ja: '石の打ち方',
    },
    steps: [
      {
        board: '-------- -------- -------- ---OX--- ---XO--- -------- -------- --------',
        goal: 'any',
        answers: ['d3', 'c4', 'f5', 'e6'],
        question: {
          en: 'You are Black. Place a disc so that a white one is trapped between it and another black one. The dots show where: tap one.',
          ja: 'あなたは黒です。白の石を黒の石で挟める場所に打ちます。点のあるマスを選んでみましょう。',
        },
        moral: {
          en: 'The trapped disc turns black. Every move must turn at least one disc. Then it is the other player’s turn.',
          ja: '挟んだ石は黒に返ります。1個も返せない場所には打てません。打ったら相手の番です。',
        },
      },
      {
        board: '-------- -------- ----X--- --OOOO-- --XOOO-- -------- -------- --------',
        goal: 'turnMost',
        answers: ['g5'],
        question: {
          en: 'You can trap a whole line of discs: across, down or diagonally, and several lines at once. Find the move that turns 4.',
          ja: '縦・横・斜めに並んだ石は、まとめて挟めます。同時に何方向でも返せます。4個返せる手を探しましょう。',
        },
        clue: {
          en: 'That turns fewer. Look for a row of three white discs with a black one at its end.',
          ja: 'それでは4個返りません。白が横に3個並び、その先に黒がある所を探しましょう。',
        },
        moral: {
          en: 'Three across and one diagonally. Every line that your new disc traps is turned: you cannot leave one out.',
          ja: '横に3個、斜めに1個返りました。打った石で挟んだ石は、必ずすべて返します。',
        },
      },
      {
        board: 'XXXXXXXX OXXOXOOX OXXXOOOX OXOOOOOX OXOOOXOX OOOOOOXX O-OOOOOX OOOOXXXX',
        goal: 'any',
        answers: ['b7'],
        question: {
          en: 'Whoever has more discs at the end wins. You are behind, 28 to 35, with one square left. Play it.',
          ja: '最後に石が多いほうの勝ちです。今は28対35で負けていますが、あと1マス残っています。打ってみましょう。',
        },
        moral: {
          en: 'You win, 40 to 24. One move can change a lot, and only the final count matters.',
          ja: '40対24で逆転勝ちです。1手で大きく変わるので、大事なのは最後の石の数だけです。',
        },
      },
    ],
  },
  {
    id: 'passing',
    title: {
      en: 'Passing, and the end',
      ja: 'パスと終局',
    },
    steps: [
      {
        board: '-------- --O----- --O----- OXOOO--- X--OOO-- -------- -------- --------',
        goal: 'forcePass',
        answers: ['a3'],
        marked: ['a4'],
        question: {
          en: 'A player who cannot turn any disc must pass. Turn the white disc on the left edge, and see what White can do.',
          ja: '返せる石がないときはパスになります。左端の白石を返して、白がどうなるか見てみましょう。',
        },
        clue: {
          en: 'White could still move after that. Trap the marked disc from above.',
          ja: 'それでは白はまだ打てます。色のついたマスの石を、上から挟みましょう。',
        },
        moral: {
          en: 'White can trap nothing, so it is your turn again. Nobody may pass by choice: if you have a move, you must play.',
          ja: '白は挟める石がないのでパスし、また黒の番です。打てる場所があるときは、パスできません。',
        },
      },
      {
        board: '-------- -------- ----X--- ---OXX-- ---OOOX- ---OXX-- ----X--- --------',
        goal: 'turnMost',
        answers: ['c5'],
        question: {
          en: 'The game ends when neither player can move, even with squares still empty. End this one now: turn every white disc.',
          ja: '両者とも打てなくなったら、空きマスがあっても終局です。白石を全部返して、対局を終わらせましょう。',
        },
        clue: {
          en: 'Some white discs would be left. One move traps a row and a diagonal together.',
          ja: 'それでは白石が残ります。横と斜めを同時に挟める手があります。',
        },
        moral: {
          en: 'You have 13 discs and White has none. The 51 empty squares go to the winner, so you win by 64.',
          ja: '黒13個、白0個で終局です。空いている51マスは勝った側に数えるので、64石勝ちになります。',
        },
      },
    ],
  },
];
