import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addPath,
  EMPTY_TREE,
  mainLine,
  makeTreeText,
  mergeTrees,
  nodeAt,
  parseTreeText,
  promotePath,
  removePath,
  setComment,
  treeOf,
  treeToRecord,
  walkTree,
} from '../../src/formats/index.ts';
import { Game } from '../../src/rules/index.ts';
import { recordOf, TIGER, WHOLE_GAME } from './support.ts';

const path = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 5 });
const paths = fc.array(path, { minLength: 1 });
const startsWith = (line, start) => line.join('').startsWith(start.join(''));
const grow = (lines) => lines.reduce((tree, line) => addPath(tree, line), EMPTY_TREE);

describe('changing a tree', () => {
  test('promoting a variation loses no line, and deleting one loses only its own', () => {
    const property = fc.property(paths, (lines) => {
      const tree = grow(lines);
      const before = structuredClone(tree);
      const chosen = lines.at(-1);
      const [promoted, cut] = [promotePath(tree, chosen), removePath(tree, chosen)];
      expect(startsWith(mainLine(tree), lines[0])).toBe(true);
      expect(startsWith(mainLine(promoted), chosen)).toBe(true);
      for (const line of lines) {
        expect(nodeAt(promoted, line)).toBeDefined();
        expect(nodeAt(cut, line) === undefined).toBe(startsWith(line, chosen));
      }
      expect(tree).toEqual(before);
    });
    fc.assert(property, { seed: 1 });
  });

  test('merging two trees is adding the lines of one to the other', () => {
    const property = fc.property(paths, paths, (some, others) => {
      expect(mergeTrees(grow(some), grow(others))).toEqual(grow([...some, ...others]));
    });
    fc.assert(property, { seed: 1 });
  });

  test('a change that changes nothing gives the same root', () => {
    const tree = parseTreeText('{Start}f5d6{Good}(f6e6)c3');
    expect(addPath(tree, ['f5', 'f6'])).toBe(tree);
    expect(mergeTrees(tree, structuredClone(tree))).toBe(tree);
    expect(promotePath(tree, ['f5', 'd6'])).toBe(tree);
    expect(promotePath(tree, ['f5', 'f6', 'a1'])).toBe(tree);
    expect(removePath(tree, ['f5', 'f4', 'd6'])).toBe(tree);
    expect(setComment(tree, ['f5', 'd6'], 'Good')).toBe(tree);
  });

  test('a comment is set, joined and removed', () => {
    const tree = setComment(setComment(EMPTY_TREE, ['f5', 'd6'], 'Good'), [], 'Start');
    expect(makeTreeText(tree)).toBe('{Start}f5d6{Good}');
    expect(makeTreeText(mergeTrees(tree, parseTreeText('f5d6{Sharp}')))).toBe(
      '{Start}f5d6{Good\nSharp}',
    );
    expect(nodeAt(setComment(tree, ['f5', 'd6'], ''), ['f5', 'd6'])).toStrictEqual({
      move: 'd6',
      children: [],
    });
  });

  test('merging a second time changes nothing', () => {
    const other = parseTreeText('f5{b}');
    const merged = mergeTrees(parseTreeText('f5{a}'), other);
    expect(mergeTrees(merged, other)).toBe(merged);
    expect(mergeTrees(other, merged)).toEqual(merged);
  });

  test('a walk meets main lines first', () => {
    const walked = [...walkTree(parseTreeText('f5(d3)d6(f6e6)c3'))].map(({ path }) =>
      path.join(''),
    );
    expect(walked).toEqual(['f5', 'f5d6', 'f5d6c3', 'f5f6', 'f5f6e6', 'd3']);
  });
});

describe('a tree and its record', () => {
  test('a plain game needs no tree, and its passes are moves', () => {
    const record = recordOf(WHOLE_GAME);
    expect(mainLine(treeOf(record))[43]).toBe('pass');
    expect(treeToRecord(treeOf(record))).toStrictEqual(record);
  });

  test('a pass that is left out is written in, once for all the variations after it', () => {
    const moves = WHOLE_GAME.match(/../g).slice(0, 43);
    const game = Game.fromTranscript(moves.join(''));
    game.play('pass');
    const replies = game.legalMoves();
    const { tree } = treeToRecord(grow(replies.map((reply) => [...moves, reply])));
    expect(nodeAt(tree, moves).children).toEqual([
      { move: 'pass', children: replies.map((move) => ({ move, children: [] })) },
    ]);
  });

  test('a variation that repeats the main move does not become the main line', () => {
    expect(makeTreeText(parseTreeText('f5 (f5 f6) d6'))).toBe('f5d6(f6)');
  });

  test('an illegal move is refused wherever it is', () => {
    expect(() => parseTreeText('f5d6(a1)')).toThrow(
      'move 2: in a variation, a1 is not legal for White',
    );
  });

  test('a copy with other moves does not bring the old tree along', () => {
    const record = treeToRecord(parseTreeText('f5f6{Diagonal}'));
    expect(makeTreeText(treeOf({ ...record, ...recordOf(TIGER) }))).toBe(TIGER);
  });

  test('a whole game on the largest board survives JSON and cloning', () => {
    const game = new Game(26);
    while (!game.isOver) game.play(game.legalMoves()[0]);
    const turns = game.history.map(({ move }) => move);
    const record = treeToRecord(setComment(EMPTY_TREE, turns, 'The end'), game.start);
    expect(turns.length).toBeGreaterThan(600);
    for (const copy of [structuredClone(record), JSON.parse(JSON.stringify(record))]) {
      expect(nodeAt(copy.tree, turns).comment).toBe('The end');
    }
    expect(mainLine(parseTreeText(makeTreeText(record.tree), game.start))).toEqual(turns);
  });
});
