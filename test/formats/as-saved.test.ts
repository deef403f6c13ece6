import { describe, expect, test } from 'vitest';
import { FormatError } from '../../src/formats/index.ts';
import { SAMPLES } from './samples.ts';
import { readAll, utf8 } from './support.ts';

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

const WAYS = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => utf8(`\uFEFF${text}`),
  'a byte-order mark left in the text': (text) => `\uFEFF${text}`,
  'UTF-16': (text) => utf16(text.replaceAll('\n', '\r\n')),
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}\n\n`,
  'spaces at line ends': (text) => text.replaceAll('\n', ' \t\n'),
  'no last line end': (text) => text.trimEnd(),
  'a Markdown fence': (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
  'a title': (text) => `Club games, 2024 (round 3)\n\n${text}`,
  'an underlined title': (text) => `My games\n========\nExported on 1 May\n${text}`,
};

async function games(input) {
  return (await readAll(input)).map((entry) => {
    if (entry instanceof FormatError) throw entry;
    return { ...entry, place: undefined };
  });
}

describe.each(Object.entries(SAMPLES))('%s', (format, text) => {
  test.each(Object.keys(WAYS))('reads the same with %s', async (way) => {
    expect(await games(WAYS[way](text))).toEqual(await games(text));
  });

  // In a FEN, letter case is all that tells Black from White.
  if (format === 'fen') return;
  test.each(['toLowerCase', 'toUpperCase'])('reads the same after %s', async (change) => {
    // JSON's own words have one spelling.
    const changed = text[change]().replace(/\b(?:NULL|TRUE|FALSE)\b/g, (word) =>
      word.toLowerCase(),
    );
    const folded = async (input) => JSON.stringify(await games(input)).toLowerCase();
    expect(await folded(changed)).toBe(await folded(text));
  });
});
