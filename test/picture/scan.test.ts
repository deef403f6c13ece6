import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scanPicture } from '../../dist/picture/index.node.js';
import { BLACK, Game, transformPosition, WHITE } from '../../src/index.ts';
import { flipline, jsonLines, tempFolder } from '../support/cli.ts';
import { GAME, pictureOf } from './samples.ts';

test.each([6, 10])('our own diagram of size %i is read back', async (size) => {
  const game = new Game(size);
  while (game.history.length < 21) game.play(game.legalMoves()[0]);
  const { position, doubtful, grid } = await scanPicture(await pictureOf(game));
  expect({ position, doubtful }).toEqual({ position: game.position, doubtful: [] });
  expect(grid.corners[0][0]).toBeCloseTo(0.5 / (size + 1), 1);
});

test("a photo's orientation is honoured", async () => {
  const onItsSide = (pen, side) => pen.setTransform(0, -1, 1, 0, 0, side);
  const jpeg = await pictureOf(GAME, { type: 'jpeg', before: onItsSide });
  // An EXIF segment whose one entry is orientation 6: turn a quarter clockwise.
  const exif = 'ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
  const parts = [
    jpeg.subarray(0, 2),
    Buffer.from(exif.replaceAll(' ', ''), 'hex'),
    jpeg.subarray(2),
  ];
  const { position, grid } = await scanPicture(Buffer.concat(parts));
  expect(position).toBe(GAME.position);
  expect(Math.max(...grid.corners[0])).toBeLessThan(0.1);
});

test('labels say where a1 is, and a given grid overrules them', async () => {
  const upsideDown = (pen, side) => pen.setTransform(-1, 0, 0, -1, side, side);
  const picture = new Blob([await pictureOf(GAME, { before: upsideDown })]);
  const { position, grid } = await scanPicture(picture);
  expect(position).toBe(GAME.position);
  const turned = { size: 8, corners: [2, 3, 0, 1].map((i) => grid.corners[i]) };
  expect(await scanPicture(picture, { grid: turned })).toMatchObject({
    position: transformPosition(GAME.position, 3),
  });
});

test('a covered square is in doubt, and hints tell whose move it is', async () => {
  const thumb = (pen) => {
    pen.fillStyle = '#d9a583';
    pen.fillRect(135, 135, 50, 50);
  };
  expect((await scanPicture(await pictureOf(GAME, { after: thumb }))).doubtful).toContain('d4');

  const other = new Game(`${GAME.position.slice(0, -1)}X`);
  const hints = (pen) => {
    pen.fillStyle = '#ffe55c';
    for (const [x, y] of other.legalMoves())
      pen.fillRect(35 + 40 * 'abcdefgh'.indexOf(x), 35 + 40 * (y - 1), 10, 10);
  };
  expect([GAME.turn, other.turn]).toEqual([WHITE, BLACK]);
  expect((await scanPicture(await pictureOf(GAME, { after: hints }))).position).toBe(
    other.position,
  );
});

test('scan goes on past bad files, and any command takes a picture', async () => {
  const [png, jpeg] = [await pictureOf(GAME), await pictureOf(GAME, { type: 'jpeg' })];
  const huge = Buffer.from(png);
  huge.writeUInt32BE(200_000, 16);
  const huffmanTable = jpeg.indexOf('ffc4', 0, 'hex');
  const files = {
    'blank.png': await pictureOf(GAME, { after: (pen) => pen.fillRect(0, 0, 400, 400) }),
    'cut.jpg': jpeg.subarray(0, jpeg.length / 2),
    'cut.png': png.subarray(0, png.length / 2),
    'broken.jpg': Buffer.from(jpeg).fill(0xfe, huffmanTable + 4, huffmanTable + 24),
    'huge.png': huge,
    'board.webp': await pictureOf(GAME, { type: 'webp' }),
    'text.png': 'f5d6',
    'board.jpg': jpeg,
  };
  const cwd = tempFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  const scan = await flipline(['scan', ...Object.keys(files), '--json', '--turn', 'black'], {
    cwd,
  });
  const position = `${GAME.position.slice(0, -1)}X`;
  expect(jsonLines(scan.stdout)).toEqual([{ file: 'board.jpg', position, doubtful: [] }]);
  expect(scan.stderr.trim().split('\n')).toEqual([
    'flipline: blank.png: no Reversi board was found in the picture',
    'flipline: cut.jpg: the picture is damaged or cut short',
    'flipline: cut.png: the picture is damaged or cut short',
    'flipline: broken.jpg: the picture is damaged or cut short',
    'flipline: huge.png: the picture is 200000×360, above the limit of 50 megapixels',
    'flipline: board.webp: the picture is WEBP: save it as PNG or JPEG',
    'flipline: text.png: the file is no PNG or JPEG picture, or is damaged',
  ]);
  expect(scan.status).toBe(1);

  const convert = await flipline(['convert', '-', 'blank.png', '--to', 'obf'], { cwd, input: png });
  expect(convert.stdout).toContain(GAME.position);
  expect(convert.stderr).toMatch(/White to move as a guess.*\n.*blank.png: no Reversi board/);

  const analyze = await flipline(['analyze', '-', '--depth', 0, '--json'], { input: png });
  expect(jsonLines(analyze.stdout)).toMatchObject([{ position: GAME.position }]);
});
