import { describe, expect, test } from 'vitest';
import { makeTreeText, treeOf } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import {
  button,
  choose,
  expectBoard,
  goTo,
  hasChromium,
  playMoves,
  see,
  useApp,
} from '../support/browser.ts';
import {
  clipboardOf,
  downloaded,
  holdStorage,
  openFiles,
  recordsOf,
  withoutEngine,
} from './data.ts';
import { file } from './samples.ts';

const COMMENT = '<img src=x> {a} (b) & 定石';
const NOTES = '#/analyse?tree=f5{First}d6{Usual}(f6e6)(f4e3)c3&moves=f5';

const treeIn = async (text) => treeOf((await recordsOf(text))[0]);

async function treeOnBoard(page) {
  await choose(page, 'Share', 'Copy a link');
  return treeIn(await clipboardOf(page));
}

describe.skipIf(!hasChromium())('the notebook', () => {
  const app = useApp();

  test('a pasted game keeps its notes, and gains more, through a study, a link and every export', async () => {
    const context = await withoutEngine(app);
    const page = await app.visit('#/analyse', context);
    await page.evaluate(() =>
      navigator.clipboard.writeText('[Black "Ann"]\n\n1. f5 d6 {Usual} (1... f6 2. e6) 2. c3 *'),
    );
    await page.keyboard.press('ControlOrMeta+V');
    await see(page, 'Usual');
    await button(page, 'Save').click();
    await page.getByLabel('Name of the study').focus();
    await page.evaluate(() => navigator.clipboard.writeText('Saturday'));
    await page.keyboard.press('ControlOrMeta+V');
    await page.keyboard.press('Enter');
    await see(page, 'Study saved.');
    expect(await page.getByText('cannot be read').count()).toBe(0);
    await button(page, '2. f6, White').click();
    await page.getByLabel('Comment on f6').fill(COMMENT);
    await page.reload();
    const tree = await treeOnBoard(page);
    expect(tree.children[0].children.map(({ comment }) => comment)).toEqual(['Usual', COMMENT]);
    expect(await page.locator('main img').count()).toBe(0);

    await button(page, 'Share').click();
    await page.getByLabel('GGF').check();
    await see(page, 'GGF leaves out: comments, variations');
    await page.getByLabel('SGF').check();
    expect(await treeIn(await downloaded(page, button(page, 'Save a file')))).toEqual(tree);
    await button(page, 'Share').click();
    expect(await downloaded(page, button(page, 'PNG'))).toMatch(/^.PNG/);
    await button(page, 'Share').click();
    await button(page, 'Copy the HTML').click();
    expect(await clipboardOf(page)).toMatch(
      /<flipline-board moves="f5f6\{.*\(d6\{Usual\}.* at="2">/,
    );

    const second = await app.visit('#/analyse', context);
    await second.getByLabel('Studies').check();
    await second.getByRole('searchbox').fill('定石');
    await second.getByRole('button', { name: /^Saturday/ }).click();
    await playMoves(second, 'd3');
    await button(page, '4. d3, White').waitFor();

    await goTo(page, 'Games');
    const all = file('all.jsonl', await downloaded(page, button(page, 'Export all')));
    const friend = await app.visit(second.url(), await withoutEngine(app));
    await see(friend, COMMENT);
    await expectBoard(friend, Game.fromTranscript('f5d6c3d3'));
    await goTo(friend, 'Games');
    await openFiles(friend, [all]);
    await see(friend, '1 study added.');
    await openFiles(friend, [all]);
    await see(friend, '0 studies added.');
  });

  test('a study keeps saving itself after Back, in a new tab, and in two tabs at once', async () => {
    const context = await withoutEngine(app);
    const page = await app.visit(NOTES, context);
    await button(page, 'Save').click();
    await page.getByLabel('Name of the study').focus();
    await page.keyboard.type('Saturday\n');
    await see(page, 'Study saved.');
    const firstAddress = page.url();
    await goTo(page, 'Analyse');
    await page.getByLabel('Comment on f5').fill('Edited');
    await page.goBack();
    await button(page, '3. c3, Black').click();

    const second = await app.visit(firstAddress, context);
    await see(second, 'Edited');
    await button(second, '3. e3, Black').click();
    const release = await holdStorage(page);
    await page.getByLabel('Comment on c3').fill('Mine');
    await second.getByLabel('Comment on e3').fill('Theirs');
    await release();
    await see(page, 'Theirs');
    await see(second, 'Mine');

    await button(second, 'Share').click();
    await button(second, 'Copy the HTML').click();
    expect(await clipboardOf(second)).toMatch(/moves="f5\{Edited\}f4\(.*\)e3\{Theirs\}" at="3"/);

    await page.goto(new URL('#/practise/openings', app.url).href);
    await button(page, 'Take Saturday off this list').click();
    await see(page, 'Other studies (1)');
    await second.getByLabel('Studies').check();
    await second.getByRole('list', { name: 'Studies' }).getByText('Saturday').waitFor();
    expect(await second.getByRole('list', { name: 'Not yet saved' }).count()).toBe(0);
  });

  test('a repertoire’s edits, made one after another, join the lines imported meanwhile', async () => {
    const page = await app.visit('#/practise/repertoire', await withoutEngine(app));
    async function importLines(text) {
      await button(page, 'Import').click();
      await page.getByLabel('Lines, one to a row').fill(text);
      await button(page, 'Add').click();
      await see(page, 'added to your Black repertoire');
    }
    await importLines('f5d6c3{Tiger}(c5{Cow})');
    await button(page, 'Edit').click();
    await playMoves(page, 'f5f4e3');
    await page.goBack();
    await importLines('f5f6e6');
    await button(page, 'Edit').click();
    await playMoves(page, 'f5f4d3');
    await button(page, 'Save the changes').click();
    await see(page, 'Black repertoire saved.');
    await page.reload();
    await see(page, 'Tiger');
    expect(await button(page, 'Save the changes').count()).toBe(0);
    const { children } = (await treeOnBoard(page)).children[0];
    const replies = children.map(({ move, children }) => move + children.map((one) => one.move));
    expect(replies.sort()).toEqual(['d6c3,c5', 'f4e3,d3', 'f6e6']);

    await goTo(page, 'Practise');
    await expectBoard(page, Game.fromTranscript('f5d6'));
    await playMoves(page, 'c5');
    await page.locator('.feedback').getByText('Cow').waitFor();
  });

  test('what is deleted or replaced comes back, in any order and in another tab', async () => {
    const context = await withoutEngine(app);
    const page = await app.visit(NOTES, context);
    for (const move of ['2. d6, White', '2. f4, White']) {
      await button(page, move).click();
      await button(page, 'Delete from this move').click();
    }
    await choose(page, 'New', 'Edit the position');
    await button(page, 'Analyse').click();
    await see(page, 'The analysis board was replaced.');
    await button(page, 'Recent changes').click();
    for (const move of ['d6', 'f4']) {
      await button(
        page.getByRole('dialog').locator('.row', { hasText: `2. ${move}` }),
        'Undo',
      ).click();
      await page.getByLabel(`Comment on ${move}`).waitFor({ state: 'attached' });
    }
    await button(page, 'Close').click();
    expect(makeTreeText(await treeOnBoard(page))).toBe('f5{First}d6{Usual}(f6e6)(f4e3)c3');

    await page.close();
    const next = await app.visit('#/analyse', context);
    await next.getByLabel('Studies').check();
    await next.getByRole('list', { name: 'Not yet saved' }).getByRole('button').first().click();
    expect(makeTreeText(await treeOnBoard(next))).toBe('f5{First}d6{Usual}(f6e6)(f4e3)c3');
  });
});
