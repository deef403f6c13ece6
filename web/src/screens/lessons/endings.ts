import type { Lesson } from './lesson.ts';

export const ENDINGS: Lesson[] = [
  {
    id: 'parity',
    title: {
      en: 'The last move in a gap',
      ja: '空きの最後の1マス',
    },
    steps: [
      {
        board: 'XXXXXXOO XXXXXO-O XOOOOXXO XOXOOOXO XOOXOOXO XOOOXOOO X-XOOXOO X-XXXXXO',
        answers: ['g2'],
        sequel: ['b8', 'b7'],
        question: {
          en: 'Near the end, the empty squares form gaps. It pays to move last in each. Here the gaps have one square and two: where do you start?',
          ja: '終盤は、空きマスのかたまりごとに最後の1マスを打つと得です。1マスの空きと2マスの空き、どちらに打ちますか。',
        },
        clue: {
          en: 'If you start in the gap of two, you leave its last square to White. Let White start there.',
          ja: '2マスの空きに先に打つと、最後の1マスが白に残ります。そこは白に先に打たせましょう。',
        },
        moral: {
          en: 'White has to start the gap of two, so you move last in both, and win 36 to 28.',
          ja: '白が2マスの空きに先に打つので、どちらの空きも黒が最後に打てて、36対28で勝ちます。',
        },
      },
      {
        board: '-OOOOOOO O-OOOXXX OXOOXXXX OXOOOXXX OOXOOOXX OXOOOOXX --XOXXXX -XXXXXXX',
        answers: ['b7'],
        sequel: ['b2', 'a1', 'a8', 'a7'],
        question: {
          en: 'Whoever starts a gap with an odd number of squares usually finishes it too. One gap here has two squares, the other three.',
          ja: '空きが奇数マスなら、先に打った側がたいてい最後も打てます。ここには2マスの空きと3マスの空きがあります。',
        },
        clue: {
          en: 'That gap is even, so White would finish it. Start in the gap of three.',
          ja: 'そこは偶数の空きなので、白に最後を打たれます。3マスの空きに打ちましょう。',
        },
        moral: {
          en: 'Start in the odd gap, then answer wherever White plays: you win 39 to 25. Players call this idea parity.',
          ja: '奇数の空きに打ち、あとは白が打った空きに続けて打てば、39対25で勝ちます。これを「偶数理論」といいます。',
        },
      },
    ],
  },
  {
    id: 'counting',
    title: {
      en: 'Counting an ending',
      ja: '終盤の数え方',
    },
    steps: [
      {
        board: 'O-OOOOOX -OXXXXXO XXOOOXOO XXXOXXOO XXOXOOOO XXXOXOOO XXXOOOOO XXXXXXXX',
        answers: ['a2'],
        sequel: ['b1'],
        question: {
          en: 'You get one square and White the other. For each choice, count the discs you turn, then those White turns. Only one wins.',
          ja: '残り2マスを黒と白が1つずつ打ちます。それぞれ、自分が返す数と、次に白が返す数を数えましょう。勝てるのは片方だけです。',
        },
        clue: {
          en: 'You would turn 6, but White would then turn 10, and win.',
          ja: 'その手は6個返せますが、次に白に10個返されて負けます。',
        },
        moral: {
          en: 'You turn 1 and White turns 1, so you win 33 to 31. Always count the reply as well.',
          ja: '黒が1個、白が1個返して、33対31で勝ちます。相手の次の手まで数えましょう。',
        },
      },
      {
        board: 'OOOOOOO- OOXXXO-- OXOOOOOO OXXOXXOX OXOXXOXX OXXXXOOX OXXOOOOX OXXXXXXX',
        answers: ['h2'],
        sequel: ['g2', 'h1'],
        question: {
          en: 'Three squares are left: you, White, then you. Play each order through in your head, and find the one that wins.',
          ja: '残り3マスを、黒、白、黒の順に打ちます。頭の中で最後まで進めて、勝てる手を見つけましょう。',
        },
        clue: {
          en: 'That turns more now, but White takes the corner and you lose 31 to 33.',
          ja: '今は多く返せますが、白に隅を取られて、31対33で負けます。',
        },
        moral: {
          en: 'White has only g2, and you finish in the corner: 34 to 30. In a close game, count before you move.',
          ja: '白はg2に打つしかなく、最後に黒が隅を取って34対30で勝ちます。接戦では、打つ前に数えましょう。',
        },
      },
    ],
  },
];
