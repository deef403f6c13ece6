import { makeGames, OUTPUT_FORMATS } from '../../src/formats/index.ts';
import { Game } from '../../src/rules/index.ts';
import { recordOf, TIGER, WHOLE_GAME } from './support.ts';

const RECORDS = [
  recordOf(WHOLE_GAME, { black: 'Ada', white: '村上 健', date: '2024.05.01', event: 'Open' }),
  recordOf(TIGER, { black: 'Bo', white: 'Cy' }),
];
const { position } = Game.fromTranscript(TIGER);

/** A small valid file of each text format. */
export const SAMPLES = {
  ...Object.fromEntries(OUTPUT_FORMATS.map((format) => [format, makeGames(RECORDS, format)])),
  numbered: '1. F5 d6\n2. C3 d3\n3. C4 f4\n',
  link: `https://example.org/board?kifu=${TIGER}&start_move=3\n`,
  board: `${position.match(/.{8}/g).join('\n')}\nO\n`,
  scores: `${position}; F4:+0; B3:-2;\n`,
  fen: '8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\n',
  quest: JSON.stringify(
    {
      players: [{ name: 'Ada' }, { name: 'Bo' }],
      position: { moves: [{ m: 'f5' }, { m: 'd6' }, { s: 'LOSE:RESIGN' }] },
    },
    null,
    2,
  ),
};
