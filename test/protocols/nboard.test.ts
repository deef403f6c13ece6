import { describe, expect, test } from 'vitest';
import { readClocks } from '../../src/protocols/nboard-clock.ts';
import { NboardSession } from '../../src/protocols/nboard-server.ts';
import { BLACK, Game, WHITE } from '../../src/rules/index.ts';
import { WHITE_PASSES } from '../support/games.ts';
import { endlessEngine, scriptedBook, scriptedEngine } from '../support/scripted.ts';
import { startSession } from '../support/session.ts';

const start = (options) => startSession((server) => new NboardSession(server), options);
const meaningful = (output) =>
  output
    .split('\n')
    .filter((line) => !/^(nodestats .*|status( Thinking| Analyzing)?|)$/.test(line));

async function answers(lines, options) {
  const session = await start(options);
  session.send(...lines);
  return meaningful(await session.end());
}

/** A game as the NBoard program spells it. */
function setGame(transcript, more = '', tags = '') {
  const board = new Game().position.replace(' ', '').replaceAll('X', '*');
  const moves = Game.fromTranscript(transcript).history.map(({ color, move }) => {
    return `${color === BLACK ? 'B' : 'W'}[${move.toUpperCase()}/0.00/2.7680000000000002]`;
  });
  return `set game (;GM[Othello]PC[NBoard]RE[?]${tags}TY[8]BO[8 ${board}]${moves.join('')}${more};)`;
}

test('greets, ignores what it does not know, and learns', async () => {
  const lines = ['nboard 2', 'set depth 6', 'set contempt 0', 'fly', '', 'learn', 'ping 4'];
  expect(await answers(lines)).toEqual(['set myname flipline6', 'learned', 'pong 4']);
});

test('go does not play its move', async () => {
  const go = ['search D3 0.00 0 6', '=== D3/0.00/0.000'];
  expect((await answers(['set depth 6', 'go', 'go'])).slice(1)).toEqual([...go, ...go]);
});

test('a level on the command line wins over set depth', async () => {
  const engine = scriptedEngine();
  await answers(['set depth 20', 'go'], { engine, limits: { level: 10 } });
  expect(engine.calls).toMatchObject([{ level: 10, depth: undefined }]);
});

test.each(['move F5', 'move f5/1.5/0.2', 'move F5//x', 'F5', 'MOVE  f5 -1.00 0.0\r'])(
  '%j plays f5',
  async (line) => {
    expect((await answers([line, 'go'])).at(-1)).toMatch(/^=== F4\//);
  },
);

test('hint tells the book from the search', async () => {
  expect(await answers(['hint 2'], { book: scriptedBook({ '': { f5: 1 } }) })).toEqual([
    'book F5-A1 1.00 0 30',
    'search D3 0.00 0 1',
  ]);
});

test('analyze scores each position for Black, from the last', async () => {
  const engine = scriptedEngine(() => 3);
  expect(await answers([setGame('f5d6'), 'analyze'], { engine })).toEqual([
    'analysis 2 3.00',
    'analysis 1 -3.00',
    'analysis 0 3.00',
  ]);
});

describe('when White must pass', () => {
  const [next] = Game.fromTranscript(`${WHITE_PASSES}pa`).legalMoves();

  test('go and hint say PA', async () => {
    const lines = await answers([setGame(WHITE_PASSES), 'hint 3', 'go']);
    expect(lines[0]).toMatch(/^search PA /);
    expect(lines.at(-1)).toMatch(/^=== PA\//);
  });

  test.each([
    ['at the end of the game', [setGame(WHITE_PASSES, 'W[PA//3.107]')]],
    ['as a move', [setGame(WHITE_PASSES), 'move PA']],
  ])('a pass %s gives Black the turn', async (_, lines) => {
    expect((await answers([...lines, 'go'])).at(-1)).toContain(`=== ${next.toUpperCase()}/`);
  });

  test("Black's move implies the pass", async () => {
    const lines = await answers([setGame(WHITE_PASSES), `move ${next}`, 'analyze']);
    expect(lines[0]).toMatch(`analysis ${WHITE_PASSES.length / 2 + 2} `);
  });
});

test.each([
  'move A1',
  'move PA',
  'move',
  'move d6c3',
  'set depth deep',
  'hint -1',
  'set game (;GM[Othello]B[F5]W[A1];)',
  'set game (;GM[Othello]B[D3]',
  'set game (;GM[Othello]TY[7];)',
])('%j gets an error and changes nothing', async (line) => {
  const lines = await answers(['move F5', line, 'go']);
  expect(lines[0]).toMatch(/^status Error: \S/);
  expect(lines.at(-1)).toMatch(/^=== F4\//);
});

describe('during a search', () => {
  const found = { move: 'e6', score: 2, kind: 'search', depth: 9, pv: ['e6', 'f4'] };
  const progress = { moves: [found], depth: 10, confidence: 100, nodes: 5, seconds: 1 };

  test.each([
    ['go', progress, '=== E6/2.00/1.000'],
    ['go', undefined, '=== D3/0.00/0.000'],
    ['hint 1', progress, 'search E6-F4 2.00 0 9'],
    ['hint 1', undefined, 'search D3 0.00 0 1'],
  ])('ping makes %s answer with what it has, before the pong', async (line, known, answer) => {
    const session = await start({ engine: endlessEngine(known) });
    await session.sendAndWait(line);
    session.send('ping 1');
    expect(meaningful(await session.end()).slice(-2)).toEqual([answer, 'pong 1']);
  });

  test('a ping leaves the search after it alone', async () => {
    const engine = endlessEngine();
    const session = await start({ engine });
    await session.sendAndWait('ping 1', 'go');
    expect(meaningful(session.output())).toEqual(['pong 1']);
    expect(await session.end()).toContain('=== D3');
  });

  test('quit ends even a script that asked for endless searches', async () => {
    const lines = await answers(['analyze', 'go', 'quit', 'ping 1'], { engine: endlessEngine() });
    expect(lines.at(-1)).toMatch(/^=== D3\//);
  });
});

test("the clocks are the time control less each side's moves", async () => {
  const ggf = '(;PB[a]TI[1:02:03//2:00]TW[30]B[F5//3]W[D6/1.0/10]B[C3/2];)';
  expect(readClocks(ggf)).toEqual({ [BLACK]: 3720, [WHITE]: 20 });

  const engine = scriptedEngine();
  await answers([setGame('f5d6', '', 'TI[0:05]'), 'go', setGame('f5d6'), 'go'], { engine });
  expect(engine.calls[0].time).toBeLessThan(0.5);
  expect(engine.calls[1].time).toBeUndefined();
});
