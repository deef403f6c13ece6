import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  FormatError,
  makeGames,
  OUTPUT_FORMATS,
  toGame,
  toRecord,
} from '../../src/formats/index.ts';
import { SAMPLES } from './samples.ts';
import { readAll, TIGER, utf8, WHOLE_GAME, wthorGames, wthorNames } from './support.ts';

const games = wthorGames([{ moves: WHOLE_GAME }, { moves: TIGER }]);
const names = wthorNames(['???', 'Ada', 'Bo'], 20);
const FILES = {
  ...Object.fromEntries(Object.entries(SAMPLES).map(([format, text]) => [format, utf8(text)])),
  wthor: games,
  names,
  zip: zipSync({ games, names }, { mtime: '2024-01-01' }),
};

const byte = fc.oneof(fc.nat(255), fc.constantFrom(...utf8('()[]{};,"\\\n -:/0189afXO')));
const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.oneof({ weight: 4, arbitrary: fc.nat(2) }, { weight: 1, arbitrary: fc.nat(300) }),
    bytes: fc.array(byte, { maxLength: 2 }),
  }),
  { minLength: 1, maxLength: 4 },
);

test.each(Object.keys(FILES))('a mutated %s gives legal games or typed errors', async (format) => {
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const file = [...FILES[format]];
      for (const { at, cut, bytes } of changes) file.splice(at % (file.length + 1), cut, ...bytes);
      const entries = await readAll(Uint8Array.from(file));
      expect(entries).not.toEqual([]);
      for (const entry of entries) {
        if (entry instanceof FormatError) continue;
        // `Game` is the plain twin of the readers' own replay.
        const { size, start, moves, passes, discs, finished } = toRecord(toGame(entry));
        expect(entry).toMatchObject({ size, start, moves, passes, discs, finished });
        for (const output of OUTPUT_FORMATS) expect(makeGames([entry], output)).toMatch(/\n$/);
      }
    }),
    { seed: 4, numRuns: 250 },
  );
});
