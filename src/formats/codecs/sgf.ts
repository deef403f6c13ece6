import { BLACK, Game, makeSquare, PASS, parseSquare, quote, WHITE } from '../../rules/index.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';
import { cleanText, toTags } from '../clean.ts';
import { attempt, type Entry, FormatError } from '../errors.ts';
import { checkGameSize } from '../limits.ts';
import { type Draft, DraftBuilder } from '../record/draft.ts';
import type { GameRecord } from '../record/record.ts';
import { normalizeMove, usualStart } from '../record/replay.ts';
import { type OnBadVariation, replayDraft, warnOfVariation } from '../record/replay-draft.ts';
import { parseResult } from '../record/result.ts';
import { lineCounter, type TextSource, warnAt } from '../text.ts';
import { SGF_TAGS } from './sgf-writer.ts';

type Property = readonly [key: string, values: string[]];
/** A node's properties, or a parenthesis. */
type Item = Property[] | '(' | ')';

/** How two letters name a square. */
interface Grid {
  readonly size: number;
  readonly isFromBottom: boolean;
}

const MARKS = /^(?:BM|TE|DO|IT|LB|TR|SQ|CR|MA|AR|LN)$/;
/**
 * How often a game may set up the whole board. One short value can do that, so it needs a limit.
 */
const MOST_SETUPS = 10;
const SETUP: Readonly<Record<string, string>> = { AB: 'X', AW: 'O', AE: '-' };

export function* readSgf(source: TextSource): Generator<Entry> {
  const { file, text, offset } = source;
  const lineAt = lineCounter(text);
  let game = 0;
  for (const { start, end, fault } of treesOf(text, offset)) {
    const place = { file, line: lineAt(start), game: ++game };
    yield attempt(place, () => {
      checkGameSize(end - start);
      if (fault) throw fault;
      return readGame(text.slice(start, end), warnOfVariation(warnAt(source, place)));
    });
  }
}

/** Finds each game's tree before any is parsed, so that a bad one takes no other with it. */
function* treesOf(
  text: string,
  offset: number,
): Generator<{ start: number; end: number; fault?: FormatError }> {
  const cutOff = new FormatError('syntax', 'the game is cut off: a "(" or "[" is never closed');
  // An escaped character; the start of a root node; the start of a tree; a bracket.
  const mark = /\\.|(\(\s*;\s*(?:GM|FF)\[)|(\(\s*;)|[()[\]]/gis;
  mark.lastIndex = offset;
  let [start, depth, inValue] = [0, 0, false];
  for (let match = mark.exec(text); match; match = mark.exec(text)) {
    const [token, root, tree] = match;
    if (root && depth > 0 && (!inValue || text[match.index - 1] === '\n')) {
      yield { start, end: match.index, fault: cutOff };
      depth = 0;
    }
    if (depth === 0) {
      if (root || tree) [start, depth, inValue] = [match.index, 1, Boolean(root)];
    } else if (inValue || token === '[') {
      inValue = token !== ']';
    } else if (token[0] === '(') {
      depth++;
    } else if (token === ')' && --depth === 0) {
      yield { start, end: mark.lastIndex };
    }
  }
  if (depth > 0) yield { start, end: text.length, fault: cutOff };
}

/** A value, a key, a bracket or semicolon, or a fault. */
const TOKEN = /\[([^\\\]]*(?:\\.[^\\\]]*)*)\]|([A-Za-z]+)|([();])|\S/gs;

function itemsOf(tree: string): Item[] {
  const items: Item[] = [];
  let node: Property[] = [];
  for (const { 1: value, 2: key, 3: sign, index } of tree.matchAll(TOKEN)) {
    if (value !== undefined) node.at(-1)?.[1].push(value.replace(/\\\n|\\(.)/gs, '$1'));
    // Old files spell a key out, as `AddBlack`: only the capitals count.
    else if (key) node.push([key.replace(/[a-z]/g, '') || key.toUpperCase(), []]);
    else if (sign) {
      if (sign === '(' || sign === ')') items.push(sign);
      node = [];
      items.push(node);
    } else
      throw new FormatError('syntax', `${quote(tree.slice(index))} is not part of an SGF game`);
  }
  return items;
}

function readGame(tree: string, onBadVariation: OnBadVariation): GameRecord {
  const items = itemsOf(tree);
  // The first child is the main line, so it is all that comes before the first `)`.
  const properties = items.slice(0, items.indexOf(')')).filter(Array.isArray).flat();
  const fields = new Map<string, string>(properties.map(([key, values]) => [key, values[0]]));
  const gameType = fields.get('GM')?.trim() ?? '2';
  if (gameType !== '2') {
    const name = gameType === '1' ? 'Go' : `type ${quote(gameType)}`;
    throw new FormatError('variant', `this is a game of ${name}, not Reversi (GM[2])`);
  }

  const found = properties.findIndex(isMove);
  const setup = properties.slice(0, found < 0 ? undefined : found);
  const usual = usualStart(fields.get('SZ') ?? '8');
  const size = sizeOfPosition(usual);
  const [firstMover = 'B', [firstMove = ''] = []] = properties[found] ?? [];
  const grid = { size, isFromBottom: countsFromBottom(fields, firstMove, size) };
  const start = readStart(usual, setup, firstMover, grid);
  const hasMarks = items.some(
    (item) => Array.isArray(item) && item.some(([key]) => MARKS.test(key)),
  );
  const details = {
    black: cleanText(fields.get('PB')),
    white: cleanText(fields.get('PW')),
    date: cleanText(fields.get('DT')),
    event: cleanText(fields.get('EV')),
    result: parseResult(fields.get('RE'), size),
    ...toTags(Object.entries(SGF_TAGS).map(([tag, key]) => [tag, fields.get(key)])),
    ...(hasMarks && { omitted: ['move marks'] }),
  };
  return replayDraft(start, draftOf(items, new Set(setup), grid), details, onBadVariation);
}

/** Whether rows count from the bottom, as GoGui's do. It writes no `GM`, so the first move decides. */
function countsFromBottom(fields: Map<string, string>, firstMove: string, size: number): boolean {
  const isGoGui = /gogui/i.test(fields.get('AP') ?? '');
  if (fields.has('AB') || fields.has('AW')) return isGoGui;
  if (fields.has('GM') && !isGoGui) return false;
  return new Game(size).legalMoves().includes(readMove(firstMove, { size, isFromBottom: true }));
}

function isMove([key]: Property): boolean {
  return key === 'B' || key === 'W';
}

function draftOf(items: readonly Item[], setup: ReadonlySet<Property>, grid: Grid): Draft {
  const builder = new DraftBuilder();
  // The outermost parentheses are the game's own.
  for (const item of items.slice(1, items.lastIndexOf(')'))) {
    if (item === '(') builder.open('last');
    else if (item === ')') builder.close();
    else {
      for (const property of item) {
        const [key, [value = '']] = property;
        if (isMove(property)) {
          builder.add({ move: readMove(value, grid), color: key === 'B' ? BLACK : WHITE });
        } else if (key in SETUP && !setup.has(property)) {
          builder.add({ move: '', fault: `${key} edits the board in mid-game` });
        }
      }
      for (const [key, [value = '']] of item) {
        if (key === 'N' && value === PASS && !item.some(isMove)) builder.add({ move: PASS });
        else if (key === 'C' || key === 'GC' || key === 'N') builder.comment(value);
      }
    }
  }
  return builder.root;
}

/** A move as a letter and a digit, as Edax writes it, or as two letters. */
function readMove(value: string, grid: Grid): string {
  const { size } = grid;
  const text = value.trim().toLowerCase();
  const [x, y] = /^[a-z]{2}$/.test(text) ? pointOf(text) : [size, size];
  // On the largest boards `tt` and `pa` are squares.
  if (x < size && y < size) return makeSquare(indexOf([x, y], grid), size);
  return text === '' || text === 'tt' ? PASS : normalizeMove(text);
}

/** The column and row of two letters, from 0. */
function pointOf(letters: string): [x: number, y: number] {
  return [letters.charCodeAt(0) - 97, letters.charCodeAt(1) - 97];
}

function indexOf([x, y]: [number, number], { size, isFromBottom }: Grid): number {
  return (isFromBottom ? size - 1 - y : y) * size + x;
}

function readStart(
  usual: string,
  setup: readonly Property[],
  firstMover: string,
  grid: Grid,
): string {
  const { size } = grid;
  const listsDiscs = setup.some(([key]) => key === 'AB' || key === 'AW');
  const cells = listsDiscs ? Array<string>(size ** 2).fill('-') : [...usual.slice(0, -2)];
  let turn = listsDiscs ? firstMover : 'B';
  let points = 0;
  for (const [key, values] of setup) {
    if (key === 'PL') turn = values[0]?.trim().toUpperCase() ?? turn;
    if (!(key in SETUP)) continue;
    for (const value of values) {
      for (const index of readPoints(value, grid)) {
        cells[index] = SETUP[key];
        if (++points > MOST_SETUPS * size ** 2) {
          throw new FormatError(
            'too-large',
            `the board is set up more than ${MOST_SETUPS} times over`,
          );
        }
      }
    }
  }
  return `${cells.join('')} ${turn}`;
}

/** One point, or a rectangle such as `dd:ee`. */
function readPoints(value: string, grid: Grid): number[] {
  const { size } = grid;
  const text = value.trim().toLowerCase();
  const square = parseSquare(text, size);
  if (square !== undefined) return [square];
  const [[x1, y1], [x2, y2]] = [pointOf(text), pointOf(text.slice(-2))];
  if (/^[a-z]{2}(?::[a-z]{2})?$/.test(text) && Math.max(x1, y1, x2, y2) < size) {
    const span = (a: number, b: number): number[] =>
      Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
    return span(x1, x2).flatMap((x) => span(y1, y2).map((y) => indexOf([x, y], grid)));
  }
  if (text === '') return [];
  throw new FormatError(
    'bad-position',
    `${quote(value)} is not a square of the ${size}×${size} board`,
  );
}
