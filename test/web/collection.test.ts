import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { openTab } from './tabs.ts';

test('updates keep their order while the item is first read', async () => {
  const { studies } = await openTab();
  const add = (key) => studies.update('one', (keys = []) => [...keys, key]);
  const updates = [add('a')];
  const read = studies.get('one');
  updates.push(add('b'));
  await read;
  await Promise.all([...updates, add('c')]);
  expect(await studies.get('one')).toEqual(['a', 'b', 'c']);
});
