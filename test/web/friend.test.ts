import { describe, expect, test } from 'vitest';
import { Game, splitTranscript } from '../../src/index.ts';
import { makeLink, parseLink } from '../../web/src/screens/play/friend/link.ts';
import {
  button,
  expectBoard,
  goTo,
  hasChromium,
  playMoves,
  see,
  useApp,
} from '../support/browser.ts';
import { backupOf, expectRows, exported, openFiles, withoutEngine } from './data.ts';
import { heading, showChoices } from './playing.ts';
import { file } from './samples.ts';

const read = (link) => parseLink(new URLSearchParams(link.slice(link.indexOf('?'))));

describe('a link', () => {
  const game = {
    game: 'k3',
    size: 8,
    moves: ['f5', 'd6'],
    black: 'Ann & <b>',
    white: '花子',
    to: 'black',
  };
  const link = makeLink(game);

  test('of version 1 is read for good', () => {
    expect(
      read(
        '#/play/friend?v=1&game=k3&size=8&moves=f5d6&black=Ann+%26+%3Cb%3E&white=%E8%8A%B1%E5%AD%90&to=black&check=70ed52b0',
      ),
    ).toEqual(game);
  });

  test('comes back whole, even with the end of a sentence stuck to it', () => {
    for (const end of ['', '.', ').']) expect(read(link + end)).toEqual(game);
  });

  test('that is cut short anywhere, changed, illegal or newer is refused', () => {
    for (let end = link.indexOf('?') + 1; end < link.length; end++) {
      expect(read(link.slice(0, end))).toBe('damaged');
    }
    const bad = [{ moves: ['a1'] }, { size: 7 }, { game: '../x' }, { black: 'A'.repeat(41) }];
    for (const one of [
      link.replace('d6', 'f6'),
      ...bad.map((part) => makeLink({ ...game, ...part })),
    ]) {
      expect(read(one)).toBe('damaged');
    }
    expect(read(link.replace('v=1', 'v=2'))).toBe('newer');
  });
});

describe.skipIf(!hasChromium())('a game by link', () => {
  const app = useApp();

  async function send(page, what, name) {
    await button(page, what).click();
    if (name) await page.getByLabel('Your name').fill(name);
    await button(page, 'Copy the link').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    return page.evaluate(() => navigator.clipboard.readText());
  }

  test('goes back and forth, never backwards, and ends under Games for both', async () => {
    const ann = await app.visit();
    await showChoices(ann);
    await ann.getByLabel('A friend, by link').check();
    await playMoves(ann, 'f5');
    const first = await send(ann, 'Send your move', 'Ann');
    const bo = await app.visit(first);
    await playMoves(bo, 'd6');
    expect(await bo.getByRole('button', { name: /^(Hint|Undo|Analyse)$/ }).count()).toBe(0);
    const second = await send(bo, 'Send your move', 'Bo');
    await button(ann, 'New game').click();
    await goTo(ann, 'Games');
    await ann.evaluate((text) => navigator.clipboard.writeText(text), `Your move: ${second}`);
    await ann.keyboard.press('ControlOrMeta+V');
    await heading(ann, 'Your move').waitFor();
    await playMoves(ann, 'c3');
    await bo.goto(await send(ann, 'Send your move'));
    await playMoves(bo, 'd3');
    await heading(ann, 'Waiting for Bo').waitFor();

    const withMoves = (moves) =>
      app.url + makeLink({ ...read(second), moves: splitTranscript(moves) });
    for (const [link, told] of [
      [second, 'This is an old link'],
      [first, 'a link that you sent'],
      [second.slice(0, -3), 'cut short'],
      [withMoves('f5f6'), 'other moves than your game'],
      [withMoves('f5d6c3'), 'opened this link before'],
      [withMoves('f5d6c3d3c4f4'), 'moves of yours that were not made here'],
    ]) {
      await ann.goto(link);
      await see(ann, told);
      await expectBoard(ann, Game.fromTranscript('f5d6c3'));
      await ann.waitForURL('**/#/play');
    }

    await button(ann, 'Resign').click();
    await button(ann.getByRole('dialog'), 'Resign').click();
    await goTo(ann, 'Games');
    await button(ann, 'Edit the details').click();
    await ann.getByRole('dialog').getByLabel('Event').fill('By post');
    await button(ann.getByRole('dialog'), 'Save').click();
    await see(ann, 'By post');
    const newPhone = await app.visit('#/games', await withoutEngine(app));
    await openFiles(newPhone, [file('backup.jsonl', await backupOf(ann))]);
    await see(newPhone, 'Backup restored');
    await goTo(newPhone, 'Play');
    await see(newPhone, 'Link not sent');
    await newPhone.close();
    await goTo(ann, 'Play');
    await bo.goto(await send(ann, 'Send the result'));
    await heading(bo, 'You win by resignation').waitFor();
    await button(bo, 'New game').click();
    await bo.goto(first);
    await see(bo, 'a game that has ended');
    // Ann resigned without seeing Bo's last move.
    for (const [page, moves] of [
      [ann, 'f5d6c3'],
      [bo, 'f5d6c3d3'],
    ]) {
      await goTo(page, 'Games');
      await expectRows(page, 1);
      expect(await exported(page)).toMatchObject([
        { moves, black: 'Ann', white: 'Bo', result: { winner: 'white' } },
      ]);
    }
    expect(await exported(ann)).toMatchObject([{ event: 'By post' }]);
  });
});
