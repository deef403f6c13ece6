import { makeGames, OUTPUT_FORMATS } from '../../src/formats/index.ts';
import { BLACK, Game, parseSquare } from '../../src/rules/index.ts';
import { DIAGRAMS, SHEETS } from './drawings.ts';
import { recordOf, TIGER, WHOLE_GAME } from './support.ts';

const RECORDS = [
  recordOf(WHOLE_GAME, { black: 'Ada', white: '村上 健', date: '2024.05.01', event: 'Open' }),
  recordOf(TIGER, { black: 'Bo', white: 'Cy' }),
];
const { position } = Game.fromTranscript(TIGER);

/** A game as Egaroucid saves it. */
export function egaroucidSave({ start, history, isOver, discs }) {
  const game = new Game(start);
  const entry = (policy) => {
    const bits = (letter) =>
      BigInt(`0b${[...game.position.slice(0, 64)].map((cell) => +(cell === letter)).join('')}`);
    const [own, other] = (game.turn === BLACK ? ['X', 'O'] : ['O', 'X']).map(bits);
    const boards = `"board_opponent": ${other}, "board_player": ${own}`;
    return `  "${64 - game.empties}": { ${boards}, "player": ${game.turn - 1}, "policy": ${policy} },`;
  };
  const entries = [entry(-1)];
  for (const { move } of history.filter((ply) => ply.move !== 'pass')) {
    game.play(move);
    entries.push(entry(63 - parseSquare(move)));
  }
  const { black, white } = isOver ? discs : { black: -1, white: -1 };
  const names = '"black_player": "Ada", "white_player": "Bo", "memo": "Club"';
  return `{\n${entries.sort().join('\n')}\n  ${names}, "black_discs": ${black}, "white_discs": ${white}\n}\n`;
}

/** A game as GoGui saves it, with rows from the bottom and two passes at the end. */
export function goguiSgf({ history, isOver }, program = 'AP[GoGui:1.5.1]') {
  const point = (move) => (move === 'pass' ? '' : move[0] + 'hgfedcba'[move[1] - 1]);
  const nodes = history.map(({ color, move }) => `;${color === BLACK ? 'B' : 'W'}[${point(move)}]`);
  return `(;FF[4]${program}SZ[8]\nPB[Ada]PW[Bo]\n${nodes.join('')}${isOver ? ';B[];W[]' : ''})\n`;
}

/** A small valid file of each text format. */
export const SAMPLES = {
  ...Object.fromEntries(OUTPUT_FORMATS.map((format) => [format, makeGames(RECORDS, format)])),
  numbered: '1. F5 d6\n2. C3 d3\n3. C4 f4\n',
  link: `https://example.org/board?kifu=${TIGER}&start_move=3\n`,
  board: `${position.match(/.{8}/g).join('\n')}\nO\n`,
  scores: `${position}; F4:+0; B3:-2;\n`,
  fen: '8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\n',
  egaroucid: egaroucidSave(Game.fromTranscript(TIGER)),
  gogui: goguiSgf(Game.fromTranscript(TIGER)),
  jsonBoard: JSON.stringify({ board: position.match(/.{8}/g), turn: 'white', moves: ['f4'] }),
  ggs: `/os: join .1 ${makeGames([RECORDS[1]], 'ggf').replaceAll(']', ']\n|')}READY\n`,
  wthorCsv: `tournamentName,blackPlayerName,blackScore,date,transcript\nOpen,Ada,46,45413,${TIGER}\n`,
  jsonList: JSON.stringify([TIGER, 'f5f6e6']),
  wrapped: JSON.stringify({
    title: 'Club',
    games: [{ id: 1, players: ['Ada', 'Bo'], moves: TIGER }],
  }),
  positions: `# Endgames\nid,board,side_to_move\n1,${position.replace(' ', ',')}\n`,
  numbers: '[37, 43, 18, 19]\n',
  colors: 'Black: f5\nWhite: d6\nB c3\nW d3\n',
  named: `f5d6c3   Tiger line\nf5f6e6f4 41-23\n${TIGER}\nWhite won 41-23\n`,
  sensei: `${TIGER}\nRound: 3\nBlack: Ada\nWhite: \nBlack disks: 8\nWhite disks: 56\nNotes: Close\n`,
  signed: '+f5-d6+c3-d3: +06 10\n',
  diagram: DIAGRAMS["flipline's own"](Game.fromTranscript(TIGER)),
  framed: DIAGRAMS['ruled, with blanks'](Game.fromTranscript(TIGER)),
  circles: DIAGRAMS.Japanese(Game.fromTranscript(TIGER)),
  sheet: SHEETS.labelled(Game.fromTranscript(WHOLE_GAME)),
  quest: JSON.stringify(
    {
      players: [{ name: 'Ada' }, { name: 'Bo' }],
      position: { moves: [{ m: 'f5' }, { m: 'd6' }, { s: 'LOSE:RESIGN' }] },
    },
    null,
    2,
  ),
};
