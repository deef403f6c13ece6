import { describe, expect, test } from 'vitest';
import { makeTreeText, treeOf } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import {
  button,
  expectBoard,
  goTo,
  hasChromium,
  playMoves,
  see,
  useApp,
} from '../support/browser.ts';
import { clipboardOf, downloaded, openFiles, recordsOf, withoutEngine } from './data.ts';
import { file } from './samples.ts';

const COMMENT = '<img src=x> {a} (b) & 定石';
const NOTES = '#/analyse?tree=f5{First}d6{Usual}(f6e6)(f4e3)c3&moves=f5';

const treeIn = async (text) => treeOf((await recordsOf(text))[0]);

async function treeOnBoard(page) {
  await button(page, 'Copy a link').click();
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
    await button(page, 'Save as a study').click();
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

    await button(page, 'Export').click();
    await page.getByLabel('GGF').check();
    await see(page, 'GGF leaves out: comments, variations');
    await page.getByLabel('SGF').check();
    expect(await treeIn(await downloaded(page, button(page, 'Save a file')))).toEqual(tree);
    await button(page, 'Export').click();
    expect(await downloaded(page, button(page, 'PNG'))).toMatch(/^.PNG/);
    await button(page, 'Export').click();
    await button(page, 'Copy the HTML').click();
    expect(await clipboardOf(page)).toMatch(/<flipline-board moves="f5d6\{Usual\}\(f6.* at="2">/);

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

  test('what is deleted or replaced comes back, in any order and in another tab', async () => {
    const context = await withoutEngine(app);
    const page = await app.visit(NOTES, context);
    for (const move of ['2. d6, White', '2. f4, White']) {
      await button(page, move).click();
      await button(page, 'Delete from this move').click();
    }
    await button(page, 'Edit the position').click();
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
