import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addPath,
  EMPTY_TREE,
  nodeAt,
  parseTreeText,
  promotePath,
  removePath,
  setComment,
  treeOf,
  treeToRecord,
  walkTree,
} from '../../src/formats/index.ts';
import { applyEdit, withoutPasses } from '../../web/src/game/tree.ts';
import { WHOLE_GAME } from './samples.ts';

const path = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 5 });
const paths = fc.array(path, { minLength: 2 });
const treeWith = (lines) =>
  lines.reduce((tree, line) => setComment(tree, line, line.join('')), EMPTY_TREE);
const contentOf = (tree) =>
  new Set(Array.from(walkTree(tree), ({ node, path }) => `${path} ${node.comment}`));

test('undoing a deletion or a promotion gives the tree back', () => {
  const property = fc.property(paths, (lines) => {
    const [tree, chosen] = [treeWith(lines), lines.at(-1)];
    for (const edited of [removePath(tree, chosen), promotePath(tree, chosen)]) {
      expect(applyEdit(tree, edited, tree)).toEqual(edited);
      expect(applyEdit(edited, tree, edited)).toEqual(tree);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('two deletions are undone in either order, and later work stays', () => {
  const property = fc.property(paths, fc.boolean(), (lines, oldestFirst) => {
    const tree = treeWith(lines);
    const once = removePath(tree, lines[0]);
    fc.pre(nodeAt(once, lines[1]) !== undefined);
    const later = addPath(removePath(once, lines[1]), ['d']);
    const undos = [
      (now) => applyEdit(removePath(once, lines[1]), once, now),
      (now) => applyEdit(once, tree, now),
    ];
    const restored = (oldestFirst ? undos.reverse() : undos).reduce(
      (now, undo) => undo(now),
      later,
    );
    expect(contentOf(restored)).toEqual(contentOf(addPath(tree, ['d'])));
  });
  fc.assert(property, { seed: 1 });
});

test('what two tabs add at once is all kept, even below a move that one of them deletes', () => {
  const property = fc.property(paths, path, path, (lines, mine, theirs) => {
    const tree = treeWith(lines);
    const other = setComment(tree, theirs, 'theirs');
    const both = applyEdit(tree, setComment(tree, mine, 'mine'), other);
    expect(nodeAt(both, mine).comment).toContain('mine');
    expect(nodeAt(both, theirs).comment).toContain('theirs');
    for (const line of lines) expect(nodeAt(both, line)).toBeDefined();
    const pruned = applyEdit(tree, removePath(tree, lines[0]), other);
    expect(nodeAt(pruned, theirs).comment).toBe('theirs');
    const isNeeded = theirs.join('').startsWith(lines[0].join(''));
    expect(nodeAt(pruned, lines[0]) !== undefined).toBe(isNeeded);
  });
  fc.assert(property, { seed: 1 });
});

test('typing goes on from a comment whose last space was trimmed as it was stored', () => {
  const [before, after, stored] = ['a ', 'a b', 'a'].map((text) =>
    setComment(EMPTY_TREE, [], text),
  );
  expect(applyEdit(before, after, stored).comment).toBe('a b');
});

test('passes are left out and written back, and a comment on one is kept', () => {
  const turns = WHOLE_GAME.history.map(({ move }) => move);
  const before = turns.slice(0, turns.indexOf('pass'));
  const tree = setComment(parseTreeText(WHOLE_GAME.transcript), [...before, 'pass'], 'Stuck');
  const bare = withoutPasses(tree);
  expect([...walkTree(bare)].map(({ node }) => node.move).join('')).toBe(WHOLE_GAME.transcript);
  expect(treeOf(treeToRecord(bare))).toEqual(
    setComment(addPath(EMPTY_TREE, turns), before, 'Stuck'),
  );
});
