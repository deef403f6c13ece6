import { expect, test } from 'vitest';
import { commandNames, libraryExports } from './surface.ts';

const exported = libraryExports();

test('the public names are the recorded ones, so that none comes or goes by accident', async () => {
  const names = exported.flatMap(({ name, members }) => [name, ...members.map((m) => name + m)]);
  const lines = [...new Set([...names, ...(await commandNames())])].sort();
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('public-names.txt');
});

test('Node and the browser get the same names', () => {
  const namesFor = (wanted) =>
    exported.filter(({ condition }) => condition === wanted).map(({ name }) => name);
  const entryOf = (name) => name.split(':')[0];
  const split = new Set(namesFor('node').map(entryOf));
  const inBrowser = namesFor('default').filter((name) => split.has(entryOf(name)));
  expect(inBrowser.sort()).toEqual(namesFor('node').sort());
});

test('every export has a doc comment', () => {
  expect(exported.filter((entry) => !entry.isDocumented).map(({ name }) => name)).toEqual([]);
});
