import { parseCompressedVertices, unescapeString } from '@sabaki/sgf/src/helper.js';
import { tokenizeIter } from '@sabaki/sgf/src/tokenize.js';
import { BLACK, type Color, makeSquare, PASS, parseSquare, quote, WHITE } from '../rules/index.ts';
import { attempt, type Entry, FormatError } from './errors.ts';
import { checkGameSize, MAX_NESTING } from './limits.ts';
import type { GameRecord } from './record.ts';
import { normalizeMove, Replay, usualStart } from './replay.ts';
import { parseResult } from './result.ts';
import { SGF_TAGS } from './sgf-writer.ts';
import { cleanText, lineCounter, type TextSource, toTags } from './text.ts';

/** A property of the main line, with all its values. */
type Property = readonly [key: string, values: string[]];

const SETUP: Readonly<Record<string, string>> = { AB: 'X', AW: 'O', AE: '-' };

export function* readSgf({ file, text, offset }: TextSource): Generator<Entry> {
  const lineAt = lineCounter(text);
  let game = 0;
  for (const { start, end, fault } of treesOf(text, offset)) {
    yield attempt({ file, line: lineAt(start), game: ++game }, () => {
      if (fault) throw fault;
      checkGameSize(end - start);
      return readGame(text.slice(start, end));
    });
  }
}

/** Finds each game's tree before any is parsed, so that a bad one takes no other with it. */
function* treesOf(
  text: string,
  offset: number,
): Generator<{ start: number; end: number; fault?: FormatError }> {
  const cutOff = new FormatError('syntax', 'the game is cut off: a "(" or "[" is never closed');
  const reason = `variations are nested deeper than the limit of ${MAX_NESTING}`;
  const tooDeep = new FormatError('too-large', reason);
  // An escaped character; the start of a root node; the start of a tree; a bracket.
  const mark = /\\.|(\(\s*;\s*(?:GM|FF)\[)|(\(\s*;)|[()[\]]/gis;
  mark.lastIndex = offset;
  let [start, depth, deepest, inValue] = [0, 0, 0, false];
  for (let match = mark.exec(text); match; match = mark.exec(text)) {
    const [token, root, tree] = match;
    if (root && depth > 0 && (!inValue || text[match.index - 1] === '\n')) {
      yield { start, end: match.index, fault: cutOff };
      depth = 0;
    }
    if (depth === 0) {
      if (root || tree) [start, depth, deepest, inValue] = [match.index, 1, 1, Boolean(root)];
    } else if (inValue || token === '[') {
      inValue = token !== ']';
    } else if (token[0] === '(') {
      deepest = Math.max(deepest, ++depth);
    } else if (token === ')' && --depth === 0) {
      yield { start, end: mark.lastIndex, fault: deepest > MAX_NESTING ? tooDeep : undefined };
    }
  }
  if (depth > 0) {
    yield { start, end: text.length, fault: deepest > MAX_NESTING ? tooDeep : cutOff };
  }
}

/** The first child is the main line, so it is all that comes before the first `)`. */
function readMainLine(tree: string): { properties: Property[]; hasVariations: boolean } {
  const properties: Property[] = [];
  for (const { type, value, pos } of tokenizeIter(tree)) {
    if (value === ')') return { properties, hasVariations: tree.includes(';', pos) };
    if (type === 'invalid') {
      throw new FormatError('syntax', `${quote(tree.slice(pos))} is not part of an SGF game`);
    }
    if (type === 'c_value_type') properties.at(-1)?.[1].push(unescapeString(value.slice(1, -1)));
    // Old files spell a key out, as `AddBlack`: only the capitals count.
    if (type === 'prop_ident')
      properties.push([value.replace(/[a-z]/g, '') || value.toUpperCase(), []]);
  }
  return { properties, hasVariations: false };
}

function readGame(tree: string): GameRecord {
  const { properties, hasVariations } = readMainLine(tree);
  const fields = new Map(properties.map(([key, values]) => [key, values[0]]));
  const gameType = fields.get('GM')?.trim() ?? '2';
  if (gameType !== '2') {
    const name = gameType === '1' ? 'Go' : `type ${quote(gameType)}`;
    throw new FormatError('variant', `this is a game of ${name}, not Reversi (GM[2])`);
  }

  const found = properties.findIndex(([key]) => key === 'B' || key === 'W');
  const firstMove = found < 0 ? properties.length : found;
  const usual = usualStart(fields.get('SZ') ?? '8');
  const replay = new Replay(
    readStart(usual, properties.slice(0, firstMove), properties[found]?.[0]),
  );
  for (const [key, [value = '']] of properties.slice(firstMove)) {
    if (key in SETUP) throw replay.fault('syntax', `${key} edits the board in mid-game`);
    const color: Color = key === 'B' ? BLACK : WHITE;
    if (key === 'B' || key === 'W') replay.play(readMove(value, replay.size), color);
  }

  const omitted = [
    ...(fields.has('C') ? ['comments'] : []),
    ...(hasVariations ? ['variations'] : []),
  ];
  return replay.record({
    black: cleanText(fields.get('PB')),
    white: cleanText(fields.get('PW')),
    date: cleanText(fields.get('DT')),
    event: cleanText(fields.get('EV')),
    result: parseResult(fields.get('RE'), replay.size),
    ...toTags(Object.entries(SGF_TAGS).map(([tag, key]) => [tag, fields.get(key)])),
    ...(omitted.length > 0 && { omitted }),
  });
}

/** A move as a letter and a digit, as Edax writes it, or as two letters. */
function readMove(value: string, size: number): string {
  const text = value.trim().toLowerCase();
  const [[x, y] = [-1, -1]] = text.length === 2 ? parseCompressedVertices(text) : [];
  // On the largest boards `tt` and `pa` are squares.
  if (x >= 0 && x < size && y >= 0 && y < size) return makeSquare(y * size + x, size);
  return text === '' || text === 'tt' ? PASS : normalizeMove(text);
}

function readStart(usual: string, setup: readonly Property[], firstMover = 'B'): string {
  const size = Math.sqrt(usual.length - 2);
  const listsDiscs = setup.some(([key]) => key === 'AB' || key === 'AW');
  const cells = listsDiscs ? Array<string>(size ** 2).fill('-') : [...usual.slice(0, -2)];
  let turn = listsDiscs ? firstMover : 'B';
  for (const [key, values] of setup) {
    if (key === 'PL') turn = values[0]?.trim().toUpperCase() ?? turn;
    if (!(key in SETUP)) continue;
    for (const value of values)
      for (const index of readPoints(value, size)) cells[index] = SETUP[key];
  }
  return `${cells.join('')} ${turn}`;
}

/** One point, or a rectangle such as `dd:ee`. */
function readPoints(value: string, size: number): number[] {
  const text = value.trim().toLowerCase();
  const square = parseSquare(text, size);
  if (square !== undefined) return [square];
  const points = /^[a-z]{2}(?::[a-z]{2})?$/.test(text) ? parseCompressedVertices(text) : [];
  if (points.length > 0 && points.every(([x, y]) => x < size && y < size)) {
    return points.map(([x, y]) => y * size + x);
  }
  if (text === '') return [];
  throw new FormatError(
    'bad-position',
    `${quote(value)} is not a square of the ${size}×${size} board`,
  );
}
