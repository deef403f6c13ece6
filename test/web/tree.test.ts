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
import { restoreBranch, restoreOrder, withoutPasses } from '../../web/src/screens/analyse/tree.ts';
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
    expect(restoreBranch(removePath(tree, chosen), chosen, tree)).toEqual(tree);
    expect(restoreOrder(promotePath(tree, chosen), chosen, tree)).toEqual(tree);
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
      (now) => restoreBranch(now, lines[1], once),
      (now) => restoreBranch(now, lines[0], tree),
    ];
    const restored = (oldestFirst ? undos.reverse() : undos).reduce(
      (now, undo) => undo(now),
      later,
    );
    expect(contentOf(restored)).toEqual(contentOf(addPath(tree, ['d'])));
  });
  fc.assert(property, { seed: 1 });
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
