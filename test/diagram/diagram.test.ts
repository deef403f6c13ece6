import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawGraph } from '../../src/diagram/graph.ts';
import { makeDiagram } from '../../src/diagram/index.ts';
import { Game, makeSquare } from '../../src/index.ts';
import { flipline, tempFolder } from '../support/cli.ts';

/** Black must pass after the eighth move. */
const WITH_PASS = 'd3c3b3b2f5a3a1c1e3';

/** What a picture shows: its squares in the letters of a position, and its numbers by square. */
function read(svg, size = 8) {
  const indexAt = (x, y) => Math.floor(y / 10) * size + Math.floor(x / 10);
  const cells = Array(size ** 2).fill('-');
  for (const [, fill, circles] of svg.matchAll(
    /<g fill="(#\w+)"[^>]*>((?:<circle[^>]*>)*)<\/g>/g,
  )) {
    for (const [, x, y] of circles.matchAll(/cx="(\d+)" cy="(\d+)"/g)) {
      cells[indexAt(x, y)] = fill.startsWith('#f') ? 'O' : 'X';
    }
  }
  const numbers = [...svg.matchAll(/<text x="(\d+)" y="([\d.]+)"[^>]*>(\d+)</g)].map(
    ([, x, y, number]) => [makeSquare(indexAt(x, y), size), Number(number)],
  );
  return { cells: cells.join(''), numbers: Object.fromEntries(numbers) };
}

test.each([4, 8, 10, 26])('a diagram shows the discs of a board of size %i', (size) => {
  const game = new Game(size);
  while (!game.isOver && game.history.length < 80) game.play(game.legalMoves().at(-1));
  for (const monochrome of [false, true]) {
    const cells = game.position.split(' ')[0];
    expect(read(makeDiagram(game, { monochrome }), size)).toEqual({ cells, numbers: {} });
  }
});

test('a score sheet numbers each move in the colour that played it, through a pass', () => {
  const { cells, numbers } = read(makeDiagram(Game.fromTranscript(WITH_PASS), { numbered: true }));
  expect(numbers).toEqual({ d3: 1, c3: 2, b3: 3, b2: 4, f5: 5, a3: 6, a1: 7, c1: 8, e3: 9 });
  expect(cells.match(/.{8}/g).slice(0, 5)).toEqual([
    'X-O-----',
    '-O------',
    'OXOXO---',
    '---OX---',
    '---XOX--',
  ]);
});

test('a monochrome diagram holds greys alone', () => {
  const colours = makeDiagram(Game.fromTranscript('f5'), { monochrome: true }).match(/#\w+/g);
  expect(new Set(colours)).toEqual(new Set(['#000', '#fff', '#888']));
});

test('labels stay text, and a wrong argument is named', () => {
  const label = '"><script>';
  const points = [0, 1].map((played) => ({ played, score: 0, exact: true }));
  const dots = [{ played: 0, color: 'black', title: label, href: label }];
  expect(makeDiagram(new Game(), { label }) + drawGraph(points, dots, label)).not.toContain(
    '<script',
  );
  expect(() => makeDiagram(5)).toThrow(/^position must be text or a Game/);
});

test('the command draws the position after some moves, to its output or a file', async () => {
  const sheet = makeDiagram(Game.fromTranscript('f5d6'), { numbered: true });
  const args = ['diagram', 'F5 D6 C3', '--at', 2, '--numbered'];
  expect(await flipline(args)).toEqual({ status: 0, stdout: `${sheet}\n`, stderr: '' });
  const file = join(tempFolder(), 'sheet.svg');
  expect(await flipline([...args, '--out', file])).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(file, 'utf8')).toBe(`${sheet}\n`);
});

test('the command refuses a move past the end', async () => {
  expect(await flipline(['diagram', 'f5d6', '--at', 3])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'flipline: --at 3: give a move of this game, from 0 to 2\n',
  });
});

test('several positions make one sheet, with whose move it is, and captions that stay text', async () => {
  const long = 'A caption that is much too long for one line under a board';
  const args = ['f5', WITH_PASS.slice(0, -2), 'f5d6', '--columns', 2, '--show-turn'];
  const captions = ['--caption', '<b>&\u0007', '--caption', long];
  const { stdout, status } = await flipline(['diagram', ...args, ...captions]);
  expect(status).toBe(0);
  const lines = [...stdout.matchAll(/<text x="180"[^>]*>([^<]*)/g)].map(([, text]) => text.trim());
  expect(lines.slice(0, 3)).toEqual(['White to move', '&lt;b&gt;&amp;', 'White to move']);
  expect([lines.slice(3, 5).join(' '), lines[5]]).toEqual([long, 'Black to move']);
  expect(stdout.match(/translate\(\d+ /g)).toEqual([0, 384, 0].map((x) => `translate(${x} `));

  const broken = await flipline(['diagram', 'f5', 'f5f5', ...captions]);
  expect(broken).toMatchObject({ status: 1, stdout: '' });
});
