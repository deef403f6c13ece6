// Each reader, with valid samples to mutate and what must hold of anything that it accepts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import { makeShape } from '../../src/assets/shapes.ts';
import { Book, convertBook } from '../../src/book/index.ts';
import { shapeOfWeights } from '../../src/engine/weights/file.ts';
import {
  FormatError,
  makeGames,
  makeTreeText,
  OUTPUT_FORMATS,
  parseTreeText,
  toGame,
  toRecord,
  treeOf,
  treeToRecord,
} from '../../src/formats/index.ts';
import { GtpSession } from '../../src/protocols/gtp-server.ts';
import { NboardSession } from '../../src/protocols/nboard-server.ts';
import { Game, makePosition, parsePosition } from '../../src/rules/index.ts';
import { leastImage, writeEdax, writeEgaroucid } from '../book/foreign.ts';
import { DIAGRAMS, SHEETS } from '../formats/drawings.ts';
import { SAMPLES } from '../formats/samples.ts';
import { readAll, TIGER, WHOLE_GAME, wthorGames, wthorNames } from '../formats/support.ts';
import { startSession } from '../support/session.ts';

const fixture = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
const TREE = '{Club}f5d6{Good}(f6e6(c4)f4)c3(c5{Or})d3';
const annotated = treeToRecord(parseTreeText(TREE));
const played = [10, 60].map((length) => Game.fromTranscript(WHOLE_GAME.slice(0, length)));
const wthor = wthorGames([{ moves: WHOLE_GAME }, { moves: TIGER }]);
const names = wthorNames(['???', 'Ada', 'Bo'], 20);

async function readGames(bytes) {
  const entries = await readAll(bytes);
  assert(entries.length > 0, 'an input gives a game or an error');
  for (const record of entries.filter((entry) => !(entry instanceof FormatError)).slice(0, 2)) {
    // `Game` is the plain twin of the readers' own replay.
    const played = ({ size, start, moves, passes, discs, finished }) => [
      size,
      start,
      moves,
      passes,
      discs,
      finished,
    ];
    assert.deepEqual(played(record), played(toRecord(toGame(record))));
    const format = OUTPUT_FORMATS[bytes.length % OUTPUT_FORMATS.length];
    await readBack(record, format);
  }
}

async function readBack(record, format) {
  const kept = (game) => {
    if (game instanceof FormatError) return game.message;
    if (format === 'obf') return toGame(game).position;
    const named =
      format === 'transcript'
        ? []
        : [game.black, game.white].map((name) => (/^[?\d.]+$/.test(name) ? null : name));
    return [
      game.start,
      game.moves,
      named,
      /pgn|sgf|json/.test(format) && makeTreeText(treeOf(game)),
    ];
  };
  assert.deepEqual(
    (await readAll(makeGames([record], format))).map(kept),
    [kept(record)],
    `read back from ${format}`,
  );
}

const games = (...samples) => ({ samples, read: readGames });
const written = (format) => [SAMPLES[format], makeGames([annotated], format)];

const line = ['', 'f5', 'f5d6', 'f5d6c3'].map((moves) => Game.fromTranscript(moves).position);
const foreignBook = line.map(leastImage).map((position, index) => {
  const [first, second] = new Game(position).legalMoves();
  return { position, value: index, links: [[1, second]], leaf: [index, first] };
});

function useBook(bytes) {
  const book = Book.decode(bytes);
  for (const position of line) {
    for (const { move, score, pv } of book.moves(position)) {
      assert(Math.abs(score) <= 64, `${move} has the score ${score}`);
      const game = new Game(position);
      assert.doesNotThrow(() => pv.map((next) => game.play(next)));
    }
  }
}

/** Mends the checksums of a book with one block, so that its records are read. */
function resealed(bytes) {
  const copy = Buffer.from(bytes);
  const header = copy[8] === 1 ? 20 : 24;
  if (copy.length < header + 4) return copy;
  if (header === 24) copy.writeUInt32LE(copy.length - header - 4, 16);
  copy.writeUInt32LE(crc32(copy.subarray(0, header - 4)), header - 4);
  copy.writeUInt32LE(crc32(copy.subarray(header, -4)), copy.length - 4);
  return copy;
}

const importBook = async (bytes) => useBook(await convertBook(new Blob([bytes])));

/** A session answers whatever it is sent, and never fails. */
const protocol = (create, ...lines) => ({
  samples: [lines.join('\n')],
  async read(bytes) {
    const session = await startSession(create, { limits: { depth: 1 } });
    session.send(...`${bytes}`.split('\n'));
    await assert.doesNotReject(session.end());
  },
});

export const TARGETS = {
  ggf: games(SAMPLES.ggf, SAMPLES.ggs),
  pgn: games(...written('pgn')),
  sgf: games(...written('sgf'), SAMPLES.gogui),
  json: games(...written('json'), SAMPLES.quest, SAMPLES.egaroucid, SAMPLES.jsonBoard),
  csv: games(SAMPLES.csv, SAMPLES.wthorCsv),
  moves: games(
    TREE,
    ...['transcript', 'numbered', 'link', 'colors', 'named', 'sensei', 'signed'].map(
      (name) => SAMPLES[name],
    ),
  ),
  'board strings': games(SAMPLES.obf, SAMPLES.board, SAMPLES.scores, SAMPLES.fen),
  diagrams: games(...Object.values(DIAGRAMS).flatMap((draw) => played.map(draw))),
  'score sheets': games(...Object.values(SHEETS).flatMap((draw) => played.map(draw))),
  'any text': games(...Object.values(SAMPLES)),
  wthor: games(wthor, names),
  zip: games(zipSync({ wthor, names }, { mtime: '2024-01-01' })),
  position: {
    samples: played.map(({ position }) => position),
    read(bytes) {
      const text = makePosition(parsePosition(`${bytes}`));
      assert.equal(new Game(text).position, text);
    },
  },
  "a link's tree": {
    samples: [TREE],
    read(bytes) {
      const text = makeTreeText(parseTreeText(`${bytes}`));
      assert.equal(makeTreeText(parseTreeText(text)), text);
    },
  },
  "Edax's book": { samples: [writeEdax(foreignBook)], read: importBook },
  "Egaroucid's book": { samples: [writeEgaroucid(foreignBook)], read: importBook },
  "flipline's book": {
    samples: [1, 2, 3].map((version) => fixture(`book/fixtures/version-${version}.bin`)),
    read: (bytes) => (bytes.length % 2 ? importBook : useBook)(resealed(bytes)),
  },
  "a weights file's header": {
    samples: [fixture('engine/fixtures/weights-v2.bin').subarray(0, 400)],
    read: (bytes) => makeShape(shapeOfWeights(bytes, 'weights')),
  },
  GTP: protocol(
    (server) =>
      new GtpSession({
        ...server,
        version: '1',
        draw: (game) => game.position,
        load: async () => undefined,
      }),
    ...[
      '1 boardsize 8',
      'clear_board',
      'komi 6.5',
      'time_settings 60 0 0',
      'time_left b 30 0',
      'play b f5',
    ],
    ...[
      'genmove w',
      'undo',
      'reg_genmove w',
      'showboard',
      'gogui-rules_legal_moves',
      'final_score',
    ],
  ),
  NBoard: protocol(
    (server) => new NboardSession(server),
    ...[
      'nboard 2',
      'set depth 1',
      `set game ${makeGames([annotated], 'ggf')}`,
      'move C4/0.00/1',
      'ping 1',
      'hint 2',
      'go',
      'learn',
    ],
  ),
};
