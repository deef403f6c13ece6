import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { launchChromium } from '../../bench/support/chromium.ts';
import { Game } from '../../src/index.ts';
import { hasChromium } from '../support/browser.ts';
import { jsonLines, ROOT, start, tempFolder } from '../support/cli.ts';
import { minimax, randomEndgame } from '../support/positions.ts';
import { freePort } from '../support/redis.ts';

const game = randomEndgame(1, 7);

async function npm(cwd, ...args) {
  return (await promisify(execFile)('npm', args, { cwd })).stdout;
}

function install(cwd, source) {
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  return npm(cwd, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}

const command = (cwd, ...args) =>
  start(join(cwd, 'node_modules/.bin/flipline'), args, { cwd, input: '' }).done;

function script(cwd, code) {
  writeFileSync(join(cwd, 'script.js'), code);
  return start(process.execPath, ['script.js'], { cwd }).done;
}

async function expectToSolve(cwd) {
  const solved = await command(cwd, 'solve', game.position, '--json');
  expect(jsonLines(solved.stdout)).toMatchObject([{ score: minimax(game) }]);
  // The engine is left open, so this also shows that an idle one lets the process end.
  const code = `
    import { createEngine } from 'flipline/engine';
    const engine = await createEngine({ threads: 2 });
    console.log(JSON.stringify(await engine.solve('${game.position}')));`;
  expect(jsonLines((await script(cwd, code)).stdout)).toMatchObject([{ score: minimax(game) }]);
}

describe('installed from a tarball in an empty folder', () => {
  let cwd;
  let tarball;
  beforeAll(async () => {
    cwd = mkdtempSync(join(tmpdir(), 'flipline-'));
    // Packs a copy without scripts, because a build would pull dist/ from under other tests.
    const { scripts: _, ...manifest } = JSON.parse(
      readFileSync(join(ROOT, 'package.json'), 'utf8'),
    );
    const copy = join(cwd, 'source');
    for (const name of manifest.files.filter((pattern) => !pattern.startsWith('!'))) {
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    }
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
    tarball = join(cwd, (await npm(cwd, 'pack', '--silent', copy)).trim());
    rmSync(copy, { recursive: true });
    await install(cwd, tarball);
  }, 600_000);
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));

  test('the command and the library solve a position', () => expectToSolve(cwd));

  test('every command loads', async () => {
    expect(await command(cwd, '--help')).toMatchObject({ status: 0, stderr: '' });
  });

  test('the package is well formed', async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    expect((await publint({ pack, level: 'warning' })).messages).toEqual([]);
  });

  test('a strict TypeScript program sees the types of every entry point', async () => {
    const entries = ['', '/engine', '/formats', '/player', '/analysis', '/book'];
    const lines = entries.map((path, i) => `export * as entry${i} from 'flipline${path}';`);
    writeFileSync(join(cwd, 'typed.ts'), lines.join('\n'));
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', 'typed.ts'];
    const checked = await start(join(ROOT, 'node_modules/.bin/tsc'), flags, { cwd }).done;
    expect(checked).toMatchObject({ status: 0, stdout: '' });
  });

  test('importing flipline alone loads the rules and nothing else', async () => {
    const hooks = `
      import { writeSync } from 'node:fs';
      export function load(url, context, next) {
        writeSync(1, url + '\\n');
        return next(url, context);
      }`;
    writeFileSync(join(cwd, 'hooks.js'), hooks);
    const code = `
      import { register } from 'node:module';
      register('./hooks.js', import.meta.url);
      await import('flipline');`;
    const { status, stdout } = await script(cwd, code);
    expect(status).toBe(0);
    const loaded = stdout.trim().split('\n');
    expect(loaded.length).toBeGreaterThan(3);
    for (const url of loaded) expect(url).toMatch(/flipline\/dist\/(index|error|rules\/\w+)\.js$/);
  });

  test('--redis without BullMQ gives the command that installs it', async () => {
    const url = `redis://127.0.0.1:${await freePort()}`;
    const { status, stderr } = await command(cwd, 'solve', game.position, '--redis', url);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^flipline: .*npm install bullmq@6 ioredis@6\n$/);
  });

  test('the Node example plays a whole game', async () => {
    const code = readFileSync(join(ROOT, 'examples/node/game.js'), 'utf8');
    const { stdout, stderr } = await script(cwd, code);
    expect(stderr).toBe('');
    const [transcript, result] = stdout.trim().split('\n').slice(-2);
    const { isOver, discs } = Game.fromTranscript(transcript);
    expect([isOver, result]).toEqual([true, `Black ${discs.black}, White ${discs.white}`]);
  });

  describe.runIf(hasChromium())('the Vite example answers a move', () => {
    const vite = (...args) => start(join(ROOT, 'node_modules/.bin/vite'), args, { cwd });

    test.each(['dev', 'preview'])('under vite %s', async (mode) => {
      cpSync(join(ROOT, 'examples/vite'), cwd, { recursive: true });
      if (mode === 'preview') expect(await vite('build').done).toMatchObject({ status: 0 });
      const port = await freePort();
      const { output } = vite(mode, '--host', '127.0.0.1', '--port', port);
      await vi.waitFor(() => expect(output.stdout).toContain('Local'), 60_000);
      const browser = await launchChromium();
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${port}`);
      await page.getByLabel('f5').click();
      await page.getByText('Your move: 3–3').waitFor();
      expect(await page.locator('button.white').count()).toBe(3);
    });
  });
});

// This installs every tool afresh and builds the last commit, which is too slow for each test run.
test.runIf(process.env.CI)(
  'installed from a git URL, the command and the library solve a position',
  async () => {
    const cwd = tempFolder();
    await install(cwd, `git+${pathToFileURL(ROOT)}`);
    await expectToSolve(cwd);
  },
  600_000,
);
