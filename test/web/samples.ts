import { Game } from '../../src/index.ts';
import { playChoices, WHITE_PASSES } from '../support/games.ts';

/** A whole game, in which White passes after move 43. */
export const WHOLE_GAME = playChoices(Game.fromTranscript(WHITE_PASSES), Array(40).fill(0));

export const after = (moves: number) =>
  Game.fromTranscript(WHOLE_GAME.transcript.slice(0, 2 * moves));

/** The end of that game, which is quick to review, played from a set position. */
export const ENDING = { start: after(46).position, moves: WHOLE_GAME.transcript.slice(92) };

export const file = (name: string, content) => ({
  name,
  mimeType: '',
  buffer: Buffer.from(content),
});

function wthorHeader(games: number, names: number) {
  const header = Buffer.from([20, 25, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 22, 0]);
  header.writeUInt32LE(games, 4);
  header.writeUInt16LE(names, 8);
  header.writeUInt16LE(games && 2024, 10);
  return header;
}

function wthorNames(names: string[], width: number) {
  const rows = names.map((name) => Buffer.from(name.padEnd(width, '\0'), 'latin1'));
  return Buffer.concat([wthorHeader(0, names.length), ...rows]);
}

function wthorGame(opening: string, black: number, white: number) {
  const game = playChoices(Game.fromTranscript(opening), Array(80).fill(black));
  const record = Buffer.alloc(68);
  record.set([0, 0, black, 0, white, 0, 32 + game.result.score / 2]);
  const codes = game.transcript.match(/../g).map(([x, y]) => 10 * Number(y) + x.charCodeAt(0) - 96);
  record.set(codes, 8);
  return record;
}

/** Three games with their tables of names: two answer f5 with d6, and one with f6. */
export const WTHOR = [
  file(
    'WTH_2024.wtb',
    Buffer.concat([
      wthorHeader(3, 0),
      wthorGame('f5d6c3', 0, 1),
      wthorGame('f5d6c5', 1, 2),
      wthorGame('f5f6', 2, 0),
    ]),
  ),
  file('WTHOR.JOU', wthorNames(['Player One', 'Player Two', 'Player Three'], 20)),
  file('WTHOR.TRN', wthorNames(['Tournoi d\xe9t\xe9'], 26)),
];

function playOkGame(black: string, white: string, game: Game) {
  const turns = game.history.map(({ move }) => (move === 'pass' ? '--' : move));
  const moves = turns.map((move, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${move}` : move));
  const result = `${game.discs.black}-${game.discs.white}`;
  const tags = {
    Event: '?',
    Site: 'PlayOK',
    Date: '2026.03.01',
    Round: '-',
    Black: black,
    White: white,
    Result: result,
  };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\r\n`);
  return `${header.join('')}\r\n${moves.join(' ')} ${result}\r\n\r\n`;
}

/** One player's three games, laid out as PlayOK saves them. The first has a pass. */
export const PLAYOK = file(
  'playok.txt',
  playOkGame('reader', 'first', WHOLE_GAME) +
    playOkGame('second', 'reader', playChoices(Game.fromTranscript('d3c3'), Array(80).fill(1))) +
    playOkGame('reader', 'third', playChoices(Game.fromTranscript('c4c5'), Array(80).fill(2))),
);
