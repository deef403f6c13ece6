import { drawBoard } from '../../src/cli/output/draw-board.ts';
import { BLACK, columnName, makeSquare } from '../../src/rules/index.ts';

// Boards and score sheets as programs print them and people type them.

const range = (size) => Array.from({ length: size }, (_, index) => index);
const wide = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

/** The rows of a game's board, with `marks` for Black, White, an empty square and a legal move. */
function rowsOf(game, [black, white, empty, legal = empty]) {
  const moves = game.legalMoves();
  const cells = [...game.position.slice(0, -2)].map((cell, index) => {
    if (cell !== '-') return cell === 'X' ? black : white;
    return moves.includes(makeSquare(index, game.size)) ? legal : empty;
  });
  return range(game.size).map((y) => cells.slice(y * game.size, (y + 1) * game.size));
}

const letters = (size) => range(size).map(columnName);
const label = (y, size) => `${y + 1}`.padStart(`${size}`.length);
const margin = (size) => ' '.repeat(`${size}`.length);
const name = ({ turn }) => (turn === BLACK ? 'Black' : 'White');
const pick = ({ turn }, pair) => pair[turn === BLACK ? 0 : 1];

const spaced = (rows) => [
  `${margin(rows.length)} ${letters(rows.length).join(' ')}`,
  ...rows.map((row, y) => `${label(y, rows.length)} ${row.join(' ')}`),
];

function framed(rows, bar, rule) {
  const { length: size } = rows;
  return [
    `${margin(size)}   ${letters(size).join('   ')}`,
    `${margin(size)} ${rule}`,
    ...rows.flatMap((row, y) => [
      `${label(y, size)} ${bar} ${row.join(` ${bar} `)} ${bar}`,
      `${margin(size)} ${rule}`,
    ]),
  ];
}

const STYLES = {
  "flipline's own": (game) => [
    drawBoard(game.board, { legal: game.legalMoves(), last: game.history.at(-1)?.move }),
    `Black (X) ${game.discs.black}, White (O) ${game.discs.white}`,
    '',
    `${name(game)} to move: `,
  ],
  "Edax's": (game) => {
    const [heading, ...rows] = spaced(rowsOf(game, '*O-.'));
    const notes = ['', `${pick(game, '*O')} to move`, '', '*: discs = 27    moves =  8'];
    const lines = rows.map((row, y) => `${row} ${y + 1} ${notes[y] ?? ''}`);
    return [heading.toUpperCase(), ...lines, heading.toUpperCase()];
  },
  "GGS's": (game) =>
    [...spaced(rowsOf(game, '*O-')), '', `${pick(game, '*O')} to move`].map((line) => `|${line}`),
  'the side above': (game) => [`${name(game)}'s turn`, '', ...spaced(rowsOf(game, 'XO.'))],
  'the side beside': (game) =>
    spaced(rowsOf(game, 'BW_')).map((line, y) =>
      y === 2 ? `${line}   Turn: ${name(game)}` : line,
    ),
  'stars for moves': (game) => [
    ...rowsOf(game, 'XO.*').map((row) => row.join(' ')),
    pick(game, 'XO'),
  ],
  'packed, with labels': (game) => [
    margin(game.size) + letters(game.size).join(''),
    ...rowsOf(game, 'xo.').map((row, y) => label(y, game.size) + row.join('')),
    `Next: ${pick(game, 'xo')}`,
  ],
  'row labels alone': (game) => [
    ...rowsOf(game, 'XO-').map((row, y) => `${y + 1}: ${row.join('')}`),
    `${name(game)} to play`,
  ],
  'the last row first': (game) => {
    const [heading, ...rows] = spaced(rowsOf(game, 'XO.'));
    return [...rows.reverse(), heading, `${name(game)} to move`];
  },
  'turned round': (game) => [
    `   ${letters(game.size).reverse().join(' ')}`,
    ...rowsOf(game, 'XO.')
      .map((row, y) => `${`${y + 1}`.padStart(2)} ${row.reverse().join(' ')}`)
      .reverse(),
    `${name(game)} to move`,
  ],
  'labels from 0': (game) => [
    `   ${range(game.size).join(' ')}`,
    ...rowsOf(game, 'XO.').map((row, y) => `${y}  ${row.join(' ')}`),
    `Current player: ${pick(game, 'XO')}`,
  ],
  'ruled, with blanks': (game) => [
    ...framed(rowsOf(game, 'XO '), '|', `+${'---+'.repeat(game.size)}`),
    `${name(game)} to move`,
  ],
  'box drawing': (game) => [
    ...framed(rowsOf(game, '●○ '), '│', `├${'───┼'.repeat(game.size - 1)}───┤`),
    `${pick(game, '●○')} to move`,
  ],
  'an outer frame': (game) => {
    const rule = `+${'-'.repeat(game.size)}+`;
    return [
      rule,
      ...rowsOf(game, 'XO-').map((row) => `|${row.join('')}|`),
      rule,
      `${name(game)} to move`,
    ];
  },
  'bars and blanks alone': (game) => [
    ...rowsOf(game, 'XO ').map((row) => `|${row.join('|')}|`),
    `${name(game)} to move`,
  ],
  Markdown: (game) => [
    `| | ${letters(game.size).join(' | ')} |`,
    `|${'---|'.repeat(game.size + 1)}`,
    ...rowsOf(game, ['X', 'O', '']).map((row, y) => `| ${y + 1} | ${row.join(' | ')} |`),
    '',
    `${name(game)} to move`,
  ],
  'blanks under a heading': (game) => [...spaced(rowsOf(game, 'XO ')), `${name(game)} to move`],
  'a spreadsheet': (game) => [
    `\t${letters(game.size).join('\t')}`,
    ...rowsOf(game, ['●', '○', '']).map((row, y) => `${y + 1}\t${row.join('\t')}`),
    `${name(game)} to move`,
  ],
  Japanese: (game) => [
    `　${wide(letters(game.size).join('').toUpperCase())}`,
    ...rowsOf(game, '●○＋').map((row, y) => wide(`${y + 1}`) + row.join('')),
    `${pick(game, '黒白')}番`,
  ],
  'Japanese, with dots': (game) => [
    `手番：${pick(game, '黒白')}`,
    ...rowsOf(game, '●○・').map((row) => row.join('')),
  ],
  'Japanese, with boxes': (game) => [
    ...rowsOf(game, '●◯□').map((row) => row.join(' ')),
    `${pick(game, '●◯')}の番です`,
  ],
  emoji: (game) => [
    ...rowsOf(game, ['⚫️', '⚪️', '🟩']).map((row) => row.join('')),
    `${pick(game, ['⚫️', '⚪️'])} to move`,
  ],
  '0 for empty, among letters': (game) => [
    ...rowsOf(game, 'BW0').map((row) => row.join(' ')),
    `${name(game)} to move`,
  ],
  'digits with a key': (game) => [
    '1 = White, 2 = Black',
    ...rowsOf(game, '210').map((row) => row.join(' ')),
    `${name(game)} to move`,
  ],
  "Egaroucid's digits": (game) => [
    ...rowsOf(game, '01.').map((row) => row.join('')),
    `${name(game)} to move`,
  ],
  'one line, in Japanese': (game) => [
    `${rowsOf(game, '●○＋').flat().join('')} ${pick(game, '黒白')}番`,
  ],
  'one line': (game) => [rowsOf(game, 'XO-').flat().join(''), `${name(game)} to move`],
};

/** Each draws a game's position, with the side to move. */
export const DIAGRAMS = Object.fromEntries(
  Object.entries(STYLES).map(([style, draw]) => [style, (game) => `${draw(game).join('\n')}\n`]),
);

function sheetOf(game, [black, white, empty]) {
  const moves = game.transcript.match(/[a-z]\d+/g);
  const cells = [...game.start.slice(0, -2)].map((cell, index) => {
    const number = moves.indexOf(makeSquare(index, game.size)) + 1;
    return number > 0 ? `${number}` : { X: black, O: white, '-': empty }[cell];
  });
  return range(game.size).map((y) => cells.slice(y * game.size, (y + 1) * game.size));
}

const aligned = (rows) => rows.map((row) => row.map((cell) => cell.padStart(3)).join(''));
const labelled = (rows) => [
  ['', ...letters(rows.length)],
  ...rows.map((row, y) => [`${y + 1}`, ...row]),
];
const parted = (rows, delimiter) => rows.map((row) => row.join(delimiter));

const SHEET_STYLES = {
  labelled: (game) => aligned(labelled(sheetOf(game, 'XO.'))),
  bare: (game) => aligned(sheetOf(game, '●○-')),
  'blank, under a heading': (game) => aligned(labelled(sheetOf(game, ['', '', '']))),
  'a blank centre': (game) => parted(sheetOf(game, ['', '', '.']), ' '),
  'double marks': (game) => aligned(sheetOf(game, ['XX', 'OO', '--'])),
  zeros: (game) => aligned(sheetOf(game, '000')),
  tabs: (game) => parted(sheetOf(game, ['', '', '']), '\t'),
  'labelled tabs': (game) => parted(labelled(sheetOf(game, ['', '', ''])), '\t'),
  commas: (game) => parted(sheetOf(game, ['', '', '']), ','),
  'labelled semicolons': (game) => parted(labelled(sheetOf(game, ['', '', ''])), ';'),
  "Edax's": (game) =>
    sheetOf(game, ['##', '()', '']).map(
      (row, y) => `${y + 1} |${row.map((cell) => cell.padStart(2)).join('|')}| ${y + 1}`,
    ),
};

/** Each draws a game's moves. */
export const SHEETS = Object.fromEntries(
  Object.entries(SHEET_STYLES).map(([style, draw]) => [
    style,
    (game) => `${draw(game).join('\n')}\n`,
  ]),
);
