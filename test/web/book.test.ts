import { describe, expect, test } from 'vitest';
import { loadBook } from '../../src/book/index.node.ts';
import { walkTree } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { writeEdax } from '../book/foreign.ts';
import {
  button,
  expectBoard,
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { holdStorage } from './data.ts';
import { file } from './samples.ts';

const { position } = Game.fromTranscript('f5');
const OWN_BOOK = writeEdax([{ position, value: 7, leaf: [7, 'f4'] }]);
const OWN_SCORE = 'f4, empty, legal move, \\+7.0, book';

const pickBook = (page, content) =>
  page
    .getByRole('dialog')
    .locator('input[type=file]')
    .last()
    .setInputFiles(file('mine.dat', content));

describe.skipIf(!hasChromium())('the books of the page', () => {
  const app = useApp();

  test('the computer plays while the download hangs, and the analysis takes the book when it comes', async () => {
    const context = await app.newVisitor();
    const held = [];
    await context.route('**/book*', (request) => held.push(request));
    const page = await app.visit('', context);
    await playMoves(page, 'f5');
    await see(page, 'White played');

    await page.goto(`${app.url}#/analyse?moves=f5`);
    await square(page, 'd6, empty, legal move, \\S*\\d').waitFor();
    expect(await square(page, '.*book').count()).toBe(0);
    await expect.poll(() => held.length, PATIENCE).toBe(1);
    await held[0].continue();
    await square(page, 'd6, empty, legal move, .*book').waitFor();
  });

  test('its lines become a study, and a repertoire that is drilled from another first move', async () => {
    const page = await app.visit('#/analyse?moves=f5');
    await page.getByRole('radio', { name: 'Book' }).check();
    await page.getByRole('radio', { name: '10' }).check();
    const book = await loadBook();
    const limits = { through: 10 };
    await see(page, `learn ${book.linesToLearn(position, limits).d6}`);

    await button(page, 'Add to the White repertoire').click();
    const repertoire = [...walkTree(book.lines(position, { ...limits, side: 'white' }))];
    await see(page, `${repertoire.length + 1} moves`);
    await button(page, 'Make a study').click();
    await see(page, 'Study saved');

    await page.goto(`${app.url}#/practise/openings`);
    await page.getByRole('radio', { name: 'c4' }).check();
    await page.getByRole('radio', { name: 'White' }).check();
    await page.getByRole('button', { name: /^Tiger f5/ }).click();
    await playMoves(page, 'e3');
    await expectBoard(page, Game.fromTranscript('c4e3f6'));
  });

  test('the user’s own is used at once, and is named only when a reload would keep it', async () => {
    const page = await app.visit('#/analyse?moves=f5');
    await square(page, 'f4, empty, legal move, .*book').waitFor();
    await button(page, 'Settings').click();
    await pickBook(page, 'no book');
    await see(page, 'mine.dat is not an Edax');

    const release = await holdStorage(page);
    await pickBook(page, OWN_BOOK);
    await button(page, 'Remove the book').waitFor();
    expect(await page.getByText('Reading the book').count()).toBe(1);
    await release();
    await see(page, 'mine.dat, with 1 position');
    await button(page, 'Close').click();
    await square(page, OWN_SCORE).waitFor();
    await page.reload();
    await square(page, OWN_SCORE).waitFor();
  });
});
