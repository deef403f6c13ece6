import { describe, expect, test } from 'vitest';
import { timeForMove } from '../../src/player/clock.ts';
import { GtpClock } from '../../src/protocols/gtp-clock.ts';
import { GtpSession } from '../../src/protocols/gtp-server.ts';
import { colorName, Game } from '../../src/rules/index.ts';
import { WHITE_PASSES } from '../support/games.ts';
import { endlessEngine, scriptedEngine } from '../support/scripted.ts';
import { startSession } from '../support/session.ts';

const start = (options) =>
  startSession(
    (server) =>
      new GtpSession({
        ...server,
        version: '1.2.3',
        draw: (game) => game.position,
        load: async (path) => Game.fromTranscript(path),
      }),
    options,
  );

async function answers(lines, options) {
  const session = await start(options);
  session.send(...lines);
  const replies = (await session.end()).split('\n\n');
  expect(replies.pop()).toBe('');
  return replies.map((reply) => reply.trimEnd());
}

const plays = (transcript) =>
  Game.fromTranscript(transcript).history.map(({ color, move }) => {
    return `play ${colorName(color)} ${move}`;
  });
const board = (transcript) => `= \n${Game.fromTranscript(transcript).position}`;

test('answers with ids, in any case, and skips comments and blank lines', async () => {
  const lines = ['7 protocol_version', '', '# note', '\tNAME  # who', 'version\r', '8 fly'];
  expect(await answers(lines)).toEqual(['=7 2', '= flipline', '= 1.2.3', '?8 unknown command']);
});

test('knows each command that it lists, and no other', async () => {
  const names = (await answers(['list_commands']))[0].slice(2).split('\n');
  expect(names).toEqual(expect.arrayContaining(['genmove', 'undo', 'komi', 'list_games']));
  const known = await answers([...names, 'constructor'].map((name) => `known_command ${name}`));
  expect(known).toEqual([...names.map(() => '= true'), '= false']);
});

test('genmove plays its move, and reg_genmove does not', async () => {
  expect(await answers(['reg_genmove b', 'showboard', 'genmove BLACK', 'showboard'])).toEqual([
    '= d3',
    board(''),
    '= d3',
    board('d3'),
  ]);
});

test.each([
  ['play w a1', 'illegal move'],
  ['play w j9', 'illegal move'],
  ['play b d3', 'illegal move'],
  ['play w pass', 'illegal move'],
  ['play red d6', 'syntax error'],
  ['play w', 'syntax error'],
  ['genmove b', "it is not black's turn"],
  ['boardsize 7', 'unacceptable size'],
  ['komi much', 'syntax error'],
  ['time_settings 5', 'syntax error'],
  ['set_game Go', 'unsupported game'],
  ['loadsgf a1', 'cannot load file'],
  ['final_score', 'cannot score'],
])('%s is refused and changes nothing', async (line, error) => {
  expect(await answers(['play b F5', line, 'showboard', 'undo', 'undo'])).toEqual([
    '=',
    `? ${error}`,
    board('f5'),
    '=',
    '? cannot undo',
  ]);
});

describe('when White must pass', () => {
  const game = Game.fromTranscript(WHITE_PASSES);
  game.play('pass');
  const [next] = game.legalMoves();
  const repliesTo = async (...lines) =>
    (await answers([...plays(WHITE_PASSES), ...lines])).slice(-lines.length);

  test.each([
    [
      ['play w PASS', `play b ${next}`],
      ['=', '='],
    ],
    [[`play b ${next}`], ['=']],
    [
      ['genmove w', 'genmove b'],
      ['= pass', `= ${next}`],
    ],
    [['genmove b'], [`= ${next}`]],
  ])('%j moves for Black, and as many undos take it back', async (lines, replies) => {
    expect(await repliesTo(...lines, 'showboard')).toEqual([
      ...replies,
      board(WHITE_PASSES + next),
    ]);
    const undone = await repliesTo(...lines, ...lines.map(() => 'undo'), 'showboard');
    expect(undone.at(-1)).toBe(board(WHITE_PASSES));
  });

  test("White cannot play on Black's square", async () => {
    expect(await repliesTo(`play w ${next}`)).toEqual(['? illegal move']);
  });
});

test('gives the empty squares to the winner, and passes after the end', async () => {
  const lines = [...plays('e6f4e3f6g5d6e7f5c5'), 'genmove w', 'play b pass', 'final_score'];
  expect((await answers(lines)).slice(-3)).toEqual(['= pass', '=', '= B+64']);
});

test.each([4, 10, 26])('keeps a board of size %i from game to game', async (size) => {
  const [first] = new Game(size).legalMoves();
  const lines = [`boardsize ${size}`, 'genmove b', 'clear_board', `play b ${first}`];
  expect(await answers([...lines, 'gogui-rules_board_size'])).toEqual([
    '=',
    `= ${first}`,
    '=',
    '=',
    `= ${size}`,
  ]);
});

test('takes komi as C would read it', async () => {
  const lines = ['+6.5', '.5', '-0.5', '7.', '1e-1'].map((komi) => `komi ${komi}`);
  expect(await answers(lines)).toEqual(lines.map(() => '='));
});

test('gives GoGui bare rows, the highest first, and squares in upper case', async () => {
  const [, rows, moves] = await answers([
    'play b f5',
    'gogui-rules_board',
    'gogui-rules_legal_moves',
  ]);
  const empty = '........\n'.repeat(3);
  expect(`${rows}\n`).toBe(`= ${empty}...XXX..\n...OX...\n${empty}`);
  expect(moves).toBe('= F4 D6 F6');
  expect((await answers([...plays(WHITE_PASSES), 'gogui-rules_legal_moves'])).at(-1)).toBe(
    '= pass',
  );
});

test('loadsgf stops before the move that it is given', async () => {
  expect(await answers(['loadsgf f5d6c3 3', 'showboard'])).toEqual(['=', board('f5d6')]);
});

test('quit cuts a search short, and nothing after it is run', async () => {
  const session = await start({ engine: endlessEngine() });
  await session.sendAndWait('genmove b');
  session.send('quit', 'name');
  expect(await session.end()).toBe('= d3\n\n= \n\n');
});

describe('clocks', () => {
  test('time_left overrides time_settings, and --time caps both', async () => {
    const engine = scriptedEngine();
    const lines = ['time_settings 0 20 2', 'genmove b', 'time_left w 4 4', 'genmove w'];
    await answers(lines, { engine, limits: { time: 5 } });
    expect(engine.calls.map((call) => call.time)).toEqual([5, 0.9]);
  });

  test('main time is shared out for the size of the board', async () => {
    const engine = scriptedEngine();
    await answers(['boardsize 10', 'time_settings 100 0 0', 'genmove b'], { engine });
    expect(engine.calls[0].usualTime).toBe(timeForMove(90, 96, { size: 10 }));
  });

  test('a side whose time is overdrawn moves at once', async () => {
    const engine = scriptedEngine();
    expect(await answers(['time_left b -3 0', 'genmove b'], { engine })).toEqual(['=', '= d3']);
    expect(engine.calls[0].time).toBeLessThan(0.01);
  });

  test('overtime for no moves means no limit', () => {
    expect(new GtpClock(60, { seconds: 1, moves: 0 }).allow(60, 8)).toEqual({});
  });

  test('main time runs into overtime, whose period starts again', () => {
    const clock = new GtpClock(1, { seconds: 10, moves: 2 });
    const left = [1, 3, 3].map((spent) => {
      clock.charge(spent);
      return [clock.left.seconds, clock.left.moves];
    });
    expect(left).toEqual([
      [10, 2],
      [7, 1],
      [10, 2],
    ]);
  });
});
