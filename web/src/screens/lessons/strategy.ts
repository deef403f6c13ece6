import type { Lesson } from './lesson.ts';

export const STRATEGY: Lesson[] = [
  {
    id: 'corners',
    title: {
      en: 'Corners and their neighbours',
      ja: '隅とその隣',
    },
    steps: [
      {
        board: '-------- -------- -------- ---OOO-- ---OOO-- --XOOXXX ---O---O --------',
        answers: ['h8'],
        question: {
          en: 'A disc in a corner can never be trapped, so it is yours for good. Take the corner.',
          ja: '隅の石は挟まれないので、最後まで自分のものです。隅を取りましょう。',
        },
        clue: {
          en: 'Look at the bottom right: White has played next to the corner.',
          ja: '右下を見ましょう。白が隅の隣に打っています。',
        },
        moral: {
          en: 'That disc is safe for ever. You got it because White had played next to the empty corner.',
          ja: 'この石はもう返されません。白が空いた隅の隣に打ったので、隅を取れました。',
        },
      },
      {
        board: '-------- -------- -------- ---XO-X- -X-OOO-- -OOOOOO- ---X---- ---X----',
        answers: ['f4'],
        marked: ['b2', 'g2', 'b7', 'g7'],
        question: {
          en: 'A disc diagonally next to an empty corner often gives that corner away. Choose the move that avoids the marked squares.',
          ja: '空いた隅の斜め隣に打つと、その隅を取られやすくなります。色のついたマスを避けて打ちましょう。',
        },
        clue: {
          en: 'White could trap a disc there by playing in the corner, now or later. Stay further away.',
          ja: 'そこの石は、いずれ白が隅に打つための足がかりになります。隅から離れて打ちましょう。',
        },
        moral: {
          en: 'Good. After b7, White would have taken the corner a8 at once. Players call these four risky squares X-squares.',
          ja: '正解です。b7に打つと、すぐ隅のa8を取られるところでした。隅の斜め隣に打つことを「X打ち」といいます。',
        },
      },
      {
        board: '-------- -------- -OOO--X- --OOOXXX --OOO--- --OOOO-- --O----- --O-----',
        answers: ['b4'],
        marked: ['a8'],
        question: {
          en: 'The edge squares beside an empty corner are risky too. Which of your two moves keeps the marked corner from White?',
          ja: '空いた隅の縦横の隣も危険です。2つの手のうち、色のついた隅を白に渡さないのはどちらでしょう。',
        },
        clue: {
          en: 'White would play in the corner a8, trapping your new disc against c8.',
          ja: 'そこに打つと、白は隅のa8に打って、c8との間でその石を挟めます。',
        },
        moral: {
          en: 'Right. While a corner is empty, look twice before you play on any of its three neighbours.',
          ja: '正解です。隅が空いている間は、その隣の3マスに打つ前によく確かめましょう。',
        },
      },
    ],
  },
  {
    id: 'fewer',
    title: {
      en: 'Fewer discs early',
      ja: '序盤は少なく返す',
    },
    steps: [
      {
        board: '----X--- -----X-- ---O-OXX ---OOO-- ---OOO-- ---O-OO- ---O-O-- --------',
        answers: ['e3'],
        question: {
          en: 'Early on, each disc you turn is one more that White can trap. Play the move that turns the fewest.',
          ja: '序盤に石を多く返すと、相手が挟める石も増えます。返す石がいちばん少ない手を打ちましょう。',
        },
        clue: {
          en: 'That turns several. One of your moves turns a single disc.',
          ja: 'その手は何個も返します。1個だけ返す手があります。',
        },
        moral: {
          en: 'Just one. Leave the white discs alone for now: they are what gives you moves later.',
          ja: '1個だけ返しました。白石を残しておけば、あとで自分の打てる場所になります。',
        },
      },
      {
        board: '-------- -------- -------- --OOO--- ---OOO-- --XXOO-- ---X-O-- ----X---',
        answers: ['f4'],
        question: {
          en: 'Discs that touch empty squares are easy to trap. Find a move that turns only a disc in the middle of the group.',
          ja: '空きマスに接する石は挟まれやすい石です。かたまりの内側の石だけを返す手を探しましょう。',
        },
        clue: {
          en: 'That turns a disc on the outside. Try to turn e5 and nothing else.',
          ja: 'その手は外側の石を返します。e5だけを返してみましょう。',
        },
        moral: {
          en: 'The disc you turned has no empty square beside it, so it gives White little. This is called a quiet move.',
          ja: '返した石のまわりに空きマスがないので、白の打てる場所があまり増えません。これを「中割り」といいます。',
        },
      },
      {
        board: '-------- ------O- ---OOO-- -OOOOX-- -OOOO--- XO---O-- O------- --------',
        answers: ['a8'],
        question: {
          en: 'You have 2 discs against 15, and you are winning: all those white discs give you moves. Find the best one.',
          ja: '黒2個、白15個ですが、優勢なのは黒です。白石が多いぶん、打てる場所が多いからです。最善の手を探しましょう。',
        },
        clue: {
          en: 'There is something better. Look at the corners.',
          ja: 'もっと良い手があります。隅を見てみましょう。',
        },
        moral: {
          en: 'Do not count discs until the end is near. Count corners, and the moves that each player has.',
          ja: '終盤までは、石の数を気にしなくてかまいません。大事なのは、隅と、打てる場所の数です。',
        },
      },
    ],
  },
  {
    id: 'mobility',
    title: {
      en: 'Leave few moves',
      ja: '相手の打てる場所を減らす',
    },
    steps: [
      {
        board: '-------- --O----- X-O----- XXOOO--- X--OOO-- -------- -------- --------',
        answers: ['d2'],
        question: {
          en: 'A player with few moves soon has only bad ones. Which of your two moves leaves White fewer places to play?',
          ja: '打てる場所が少なくなると、悪い手しか残らなくなります。白の打てる場所が少なくなるのは、どちらの手でしょう。',
        },
        clue: {
          en: 'That cuts through the middle, and gives White 6 places to play.',
          ja: 'その手は真ん中を横切って返すので、白の打てる場所が6か所になります。',
        },
        moral: {
          en: 'White has 2 moves instead of 6, and one of them is next to a corner. Players call having many moves mobility.',
          ja: '白の打てる場所は6か所でなく2か所になり、しかも1つは隅の隣です。打てる場所の数を「手数」といいます。',
        },
      },
      {
        board: '-OOOO--- O-XXOO-O O-XXXOOO OOXOXXOO OXXXXOOO OOOOOOOO --OOOO-- -OOOOO--',
        answers: ['b3'],
        marked: ['b2'],
        sequel: ['b2'],
        question: {
          en: 'White is nearly out of moves. Find the move that leaves White only the marked square, next to the corner.',
          ja: '白はもうほとんど打てません。白の打てる場所が、色のついた隅の隣だけになる手を探しましょう。',
        },
        clue: {
          en: 'White would still have a choice. Take White’s one safe square yourself, at the upper left.',
          ja: 'それでは白に選ぶ余地が残ります。左上にある、白が安全に打てるマスに先に打ちましょう。',
        },
        moral: {
          en: 'White may not pass and has to play b2, which opens the corner a1 to you. This is how corners are won.',
          ja: '白はパスできず、b2に打つしかありません。これで隅のa1を取れます。隅はこうして手に入れます。',
        },
      },
    ],
  },
  {
    id: 'edges',
    title: {
      en: 'Edges',
      ja: '辺の戦い',
    },
    steps: [
      {
        board: '-------- -------- -------- ---OOO-X ---OXOX- --O-XXOO ------XO -------X',
        answers: ['h5'],
        marked: ['h8'],
        question: {
          en: 'An unbroken line of your discs along the edge from your corner can never be turned. Build one on the right edge.',
          ja: '自分の隅から辺に沿って切れ目なく続く石は、もう返されません。右の辺に作りましょう。',
        },
        clue: {
          en: 'White would take the gap on the right edge first. Fill it yourself.',
          ja: 'それでは右の辺の空きを白に取られます。先に埋めましょう。',
        },
        moral: {
          en: 'These 5 discs are yours to the end. Such discs are called stable, and they are what makes a corner valuable.',
          ja: 'この5個は最後まで黒のままです。こういう石を「確定石」といいます。隅が大事なのはこのためです。',
        },
      },
      {
        board: '-------- -------- --X-X--- --XXX--- -OXXX--- -OOO---- -XOOO--- -O-O-O--',
        answers: ['c8'],
        marked: ['a8'],
        sequel: ['b4', 'a8'],
        question: {
          en: 'A disc that slips in between two enemy discs on an edge cannot be turned along it. Use that to get at the marked corner.',
          ja: '辺で相手の石と石の間に入った石は、その辺では挟まれません。これを使って、色のついた隅を狙いましょう。',
        },
        clue: {
          en: 'Look at the bottom edge, for the gap nearest to the corner.',
          ja: '下の辺で、隅にいちばん近いすき間を見ましょう。',
        },
        moral: {
          en: 'White cannot turn your disc, and it traps b8 when you play in the corner. This trick is called a wedge.',
          ja: '白はこの石を返せず、黒は次にb8を挟んで隅を取れます。これを「割り込み」といいます。',
        },
      },
    ],
  },
];
