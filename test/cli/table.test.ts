import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { makeTable } from '../../src/cli/output/table.ts';

test('rows line up whether their text is plain, wide or coloured', () => {
  const names = ['Tiger', 'f5 d6 …', '虎定石', 'Caspard é', '\x1b[31mred\x1b[39m'];
  const table = makeTable(
    [{ title: 'name' }, { title: 'n', right: true }],
    names.map((name) => [name, 1]),
  );
  expect(table.split('\n').map((line) => stringWidth(line))).toEqual(Array(6).fill(12));
});
