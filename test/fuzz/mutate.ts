const WORDS = [
  ...'()[]{};,"\\\n\t |-+*.:/#%$=&?!019afXOBW●○黒',
  ...[
    '\n\n',
    '\r',
    'pass',
    '--',
    '1. ',
    'f5',
    'd6',
    'z26',
    '(;',
    ';)',
    '[]',
    '"]',
    '{"',
    'null',
    '-1',
    '1e999',
    '0-1',
  ],
  ...[
    'Black: ',
    'Notes: ',
    'White to move',
    'SZ[26]',
    'AB[aa:zz]',
    'N[pass]',
    '__proto__',
    'constructor',
    '&#125;',
    '\u202E',
    '😀',
    'ﷺ',
  ],
].map((word) => Buffer.from(word));
const EDGES = [0, 1, 64, 65, 127, 128, 254, 255];

/** A sample with a few random edits. `longestRun` bounds how far a repeated piece may grow it. */
export function mutate(samples, random, longestRun) {
  const below = (limit) => Math.floor(random() * limit);
  const oneOf = (list) => list[below(list.length)];
  const pieceOf = (bytes, most) => {
    const at = below(bytes.length);
    return bytes.subarray(at, at + 1 + below(most));
  };
  const run = (piece) => Buffer.alloc(piece.length && Math.floor(longestRun ** random()), piece);

  let file = oneOf(samples);
  for (let edits = 1 + below(oneOf([1, 2, 4, 12])); edits > 0; edits--) {
    const at = below(file.length + 1);
    const [cut, added] = oneOf([
      () => [1, Buffer.of(below(256))],
      () => [1, Buffer.of(oneOf(EDGES))],
      () => [1, Buffer.of((file[at] ?? 0) ^ (1 << below(8)))],
      () => [below(2), oneOf(WORDS)],
      () => [0, oneOf(WORDS)],
      () => [1 + below(oneOf([2, 10, 300])), Buffer.of()],
      () => [0, pieceOf(file, 80)],
      () => [0, pieceOf(oneOf(samples), 400)],
      () => [0, run(oneOf([oneOf(WORDS), pieceOf(file, 12)]))],
    ])();
    file = Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)]);
  }
  return file;
}
