import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BookStore } from '../../src/book/file/store.node.ts';
import { loadBook } from '../../src/book/index.node.ts';
import { along, at, BEFORE_PASS, bookOf, WIPEOUT } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'flipline-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function writer(path, transcript) {
  const store = await BookStore.open(path);
  await along([transcript], { table: store.table });
  return store;
}

test('writers that save at once keep all of their work, under any name of the file', async () => {
  const [path, link] = [join(folder, 'shared.bin'), join(folder, 'link.bin')];
  await (await writer(path, '')).save();
  symlinkSync(path, link);
  const lines = [WIPEOUT, BEFORE_PASS, 'f5f4e3', 'f5d6c3d3'];
  const stores = await Promise.all(lines.map((line, i) => writer(i % 2 ? link : path, line)));
  await Promise.all(stores.map((store) => store.save()));

  const book = await loadBook(path);
  expect(book.size).toBe((await along(lines)).size);
  expect(book.value(at('')).score).toBe(bookOf(await along(lines)).value(at('')).score);
});

test("a killed writer's lock does not block the next", async () => {
  const path = join(folder, 'locked.bin');
  const script = `require('proper-lockfile').lockSync(process.argv[1], { realpath: false });
    process.kill(process.pid, 'SIGKILL')`;
  await once(spawn(process.execPath, ['-e', script, path]), 'exit');
  expect(existsSync(`${path}.lock`)).toBe(true);

  await (await writer(path, 'f5')).save();
  expect([(await loadBook(path)).size, existsSync(`${path}.lock`)]).toEqual([2, false]);
});

test('a file that was damaged meanwhile is not overwritten', async () => {
  const path = join(folder, 'damaged.bin');
  const store = await writer(path, 'f5');
  writeFileSync(path, 'my notes');
  await expect(store.save()).rejects.toThrow('is not a flipline book');
  expect(readFileSync(path, 'utf8')).toBe('my notes');
});

test('a place that cannot be read or written is named', async () => {
  await expect(BookStore.open(folder)).rejects.toThrow(`cannot read ${folder}`);
  const path = join(folder, 'missing', 'book.bin');
  await expect((await BookStore.open(path)).save()).rejects.toThrow(`cannot write ${path}`);
});
