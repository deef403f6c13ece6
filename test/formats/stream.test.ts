import { expect, test } from 'vitest';
import { parseStream } from '../../src/formats/input/stream.ts';
import { Game } from '../../src/rules/index.ts';
import { SAMPLES } from './samples.ts';
import { readAll, START, TIGER, utf8, WHOLE_GAME, wthorGames } from './support.ts';

const BOARD = Game.fromTranscript(TIGER).position;
const plain = (entry) => (entry instanceof Error ? [entry.message, entry.place.id] : entry);

/** Each entry, with how many chunks had been asked for when it came. */
async function stream(chunks, onWarning = () => {}) {
  let sent = 0;
  async function* send() {
    for (const chunk of chunks) {
      sent++;
      yield typeof chunk === 'string' ? utf8(chunk) : chunk;
    }
    sent = Infinity;
  }
  const found = [];
  for await (const entry of parseStream('in', send(), onWarning)) found.push({ entry, sent });
  return found;
}

test.each(
  Object.entries({
    ...SAMPLES,
    wthor: wthorGames([{ moves: TIGER }]),
    utf16: Buffer.from(`\ufeff${BOARD};\n${START};\n`, 'utf16le'),
    boards: `Title\r\n${BOARD};\r\nXOXO- X\r\n% note\r\n${START}\r\n${BOARD}\r\nf4\r\n${START};\r\nThe end`,
    wrapped: `${TIGER}\n${WHOLE_GAME.match(/.{1,20}/g).join('\n')}\n${TIGER}\nf5f6e6\nBlack: Ada`,
    wrapper: '{"games": [\n{"moves": "f5"},\n{"moves": "d3"}\n]}',
    jsonLines: '{"id": 1, "moves": "f5\n{"moves": "f5"}\n\n{"id": 3}\n{\n"moves": "d3"\n}\n',
    table: `Title\nid,note,moves\n1,"a\nb",f5\n# c\n,,\n2,é,a1\n3,,d3`,
  }),
)('%s reads in pieces as it does whole', async (_, sample) => {
  const data = typeof sample === 'string' ? utf8(sample) : sample;
  const whole = (await readAll({ name: 'in', data })).map(plain);
  for (const size of [7, 10_000]) {
    const chunks = Array.from({ length: Math.ceil(data.length / size) }, (_, index) =>
      data.subarray(index * size, (index + 1) * size),
    );
    expect((await stream(chunks)).map(({ entry }) => plain(entry))).toEqual(whole);
  }
});

test.each([
  [
    ['{"id": 1, "moves": "f5', '{}', '{"moves": "f5"}', `${BOARD};`, '{"id": 5}'],
    [1, 2, 3, 4, 5],
  ],
  [
    [`${BOARD};`, 'XOXO- X;', `${START}; F5:+0;`, '{"moves": "f5"}'],
    [1, 2, 3, 4],
  ],
  [
    [' {"moves": "f5"}', '["f5", "d6"]', '{"moves":', '{"moves": "d3"}'],
    [1, 2, 4, 4],
  ],
  [
    ['id,position', '1,XO', `2,${BOARD}`],
    [2, 3],
  ],
  [
    [TIGER, 'f5f6e6', BOARD, START],
    [2, 3, 4, Infinity],
  ],
  [
    ['(;GM[Othello]B[f5];)', '(;GM[Othello]B[d3];)'],
    [1, 2],
  ],
  [
    ['[Black "a"]', 'f5 *', '[Black "b"]', 'd3 *'],
    [3, Infinity],
  ],
])('each entry of %j comes as soon as it can', async (lines, when) => {
  const found = await stream(lines.map((line) => `${line}\n`));
  expect(found.map(({ sent }) => sent)).toEqual(when);
});

test('100 errors end a stream with no game, unless they have ids', async () => {
  expect(await stream(['{"moves": "a1"}\n'.repeat(150)])).toHaveLength(101);
  expect(await stream(['{"id": 1, "moves": "a1"}\n'.repeat(150)])).toHaveLength(150);
});

test.each([
  ['Total: 2 games', 1],
  ['42', 1],
  ['a,moves', 1],
  ['[Event "x"]', 1],
  ['# a comment', 0],
  ['"moves": "f5"}', 0],
  ['XOXO- X;', 0],
])('%j among lines of JSON is told of alike from a pipe and a file', async (stray, warnings) => {
  const text = `Title\n{"moves": "f5"}\n${stray}\n{"moves": "d3"}\n${stray}\n`;
  const [piped, filed] = [[], []];
  const entries = await stream([text], (message) => piped.push(message));
  const whole = await readAll({ name: 'in', data: text }, { onWarning: (one) => filed.push(one) });
  expect(entries.map(({ entry }) => plain(entry))).toEqual(whole.map(plain));
  expect([piped, piped.length]).toEqual([filed, 2 * warnings]);
});
