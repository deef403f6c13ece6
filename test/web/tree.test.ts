import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addPath,
  mainLine,
  promotePath,
  removePath,
  treeAt,
} from '../../web/src/screens/analyse/tree.ts';

const path = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 5 });
const startsWith = (line, start) => line.join('').startsWith(start.join(''));

test('promoting a variation loses no line, and deleting one loses only its own', () => {
  const property = fc.property(fc.array(path, { minLength: 1 }), (paths) => {
    const tree = paths.reduce(addPath, []);
    const chosen = paths.at(-1);
    const [promoted, cut] = [promotePath(tree, chosen), removePath(tree, chosen)];
    expect(startsWith(mainLine(tree), paths[0])).toBe(true);
    expect(startsWith(mainLine(promoted), chosen)).toBe(true);
    for (const line of paths) {
      expect(treeAt(promoted, line)).toBeDefined();
      expect(treeAt(cut, line) === undefined).toBe(startsWith(line, chosen));
    }
  });
  fc.assert(property, { seed: 1 });
});
