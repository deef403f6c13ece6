import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exploreGames } from '../src/analysis/index.ts';
import { Game } from '../src/index.ts';
import { hasChromium, see, useApp } from '../test/support/browser.ts';
import { tempFolder } from '../test/support/cli.ts';
import { backupOf, expectRows, openFiles, recordsOf, withoutEngine } from '../test/web/data.ts';
import { dataPath } from './data.ts';

const FILES = readdirSync(dataPath('wthor')).map((name) => dataPath('wthor', name));
const YEARS = FILES.filter((path) => path.endsWith('.wtb'));
const count = (number) => number.toLocaleString('en');

describe.skipIf(!hasChromium())('the app, on real files', () => {
  const app = useApp();

  async function visit(address) {
    const context = await withoutEngine(app);
    context.setDefaultTimeout(400_000);
    return app.visit(address, context);
  }

  test('all of WTHOR is kept once, named later, searched, explored and backed up', async () => {
    const records = await recordsOf(FILES.map((path) => readFileSync(path)));
    const all = count(records.length);
    const page = await visit('#/games');
    await openFiles(page, YEARS);
    await see(page, new RegExp(`^${all} games$`));
    await openFiles(page, FILES);
    await see(page, `0 games added; ${all} already here.`);
    await page.reload();
    await see(page, new RegExp(`^${all} games$`));

    const tigers = records.filter(({ moves }) => moves.startsWith('f5d6c3d3c4'));
    await page.getByRole('searchbox').fill('d3 c5 f6 f5 e6');
    await see(page, new RegExp(`^${count(tigers.length)} games$`));

    const player = records.at(-1).black;
    const [most] = exploreGames(records, Game.fromTranscript('f5'), { player }).moves;
    await page.goto(`${app.url}#/analyse?moves=f5`);
    await page.getByLabel('Masters').check();
    await page.getByText('Filter by player or year').click();
    await page.getByLabel('Player', { exact: true }).fill(player.split(' ').reverse().join(', '));
    await page.getByRole('row', { name: `${most.move} ${count(most.games)} ` }).waitFor();

    const backup = join(tempFolder(), 'backup.jsonl');
    writeFileSync(backup, await backupOf(page, { archives: true }));
    const fresh = await visit('#/games');
    await openFiles(fresh, [backup]);
    await see(fresh, new RegExp(`^${all} games$`));
  });

  test('a file from PlayOK is listed whole', async () => {
    const path = dataPath('games', 'playok.pgn');
    const records = await recordsOf(readFileSync(path));
    const page = await visit('#/games');
    await openFiles(page, [path]);
    await expectRows(page, Math.min(40, records.length));
    expect(await page.locator('.game-open').first().innerText()).toContain(records[0].black);
  });
});
