import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  staticHost,
  useChromium,
} from '../support/browser.ts';
import { jsonLines, ROOT, start, tempFolder } from '../support/cli.ts';
import { minimax, randomEndgame } from '../support/positions.ts';
import { freePort } from '../support/redis.ts';

const game = randomEndgame(1, 7);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const ENTRIES = Object.keys(readJson(ROOT, 'package.json').exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `flipline${path.slice(1)}`);

async function npm(cwd, ...args) {
  return (await promisify(execFile)('npm', args, { cwd })).stdout;
}

function install(cwd, ...args) {
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  return npm(cwd, 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);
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
  let unpacked;
  beforeAll(async () => {
    cwd = mkdtempSync(join(tmpdir(), 'flipline-'));
    // Packs a copy that does not build, because a build would pull dist/ from under other tests.
    const manifest = readJson(ROOT, 'package.json');
    delete manifest.scripts.prepare;
    const copy = join(cwd, 'source');
    const shipped = manifest.files.filter((pattern) => !pattern.startsWith('!'));
    for (const name of [...shipped, 'README.md', 'README.ja.md', 'LICENSE']) {
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    }
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
    tarball = join(cwd, (await npm(cwd, 'pack', '--silent', copy)).trim());
    rmSync(copy, { recursive: true });
    await install(cwd, '--ignore-scripts', tarball);
    await promisify(execFile)('tar', ['-xzf', tarball], { cwd });
    unpacked = join(cwd, 'package');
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

  test('the tarball holds each asset once, and all that its README links to', () => {
    const hashes = readdirSync(unpacked, { recursive: true })
      .filter((path) => /(\.bin|\.wasm|x\d.*\.json)$/.test(path))
      .map((path) =>
        createHash('sha1')
          .update(readFileSync(join(unpacked, path)))
          .digest('hex'),
      );
    expect(hashes.length).toBeGreaterThan(3);
    expect(hashes).toEqual([...new Set(hashes)]);
    const links = readFileSync(join(unpacked, 'README.md'), 'utf8').match(
      /(?<=\]\(|src=")\w[^)#":]*(?=[)#"])/g,
    );
    expect(links).toContain('docs/library.md');
    expect(links.filter((path) => !existsSync(join(unpacked, path)))).toEqual([]);
  });

  test('pnpm installs it, and the package has no install script', async () => {
    const { scripts } = readJson(unpacked, 'package.json');
    expect(Object.keys(scripts).filter((name) => name.endsWith('install'))).toEqual([]);
    const folder = tempFolder();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    await npm(folder, 'exec', '--yes', '--', 'pnpm@12', 'add', tarball);
    await expectToSolve(folder);
  }, 600_000);

  test('site writes every file of the app', async () => {
    expect(await command(cwd, 'site', 'www')).toMatchObject({ status: 0 });
    const filesOf = (folder) => readdirSync(folder, { recursive: true }).sort();
    expect(filesOf(join(cwd, 'www'))).toEqual(filesOf(join(ROOT, 'dist/web')));
  });

  test('the path that NBoard is given starts the program, and serve has every asset', async () => {
    const { output } = start(process.execPath, [
      join(unpacked, 'dist/cli/main.js'),
      'serve',
      '--port',
      0,
    ]);
    await vi.waitFor(() => expect(output.stdout).toContain('\n'), 60_000);
    for (const name of readdirSync(join(ROOT, 'dist/web/assets'))) {
      const response = await fetch(`${output.stdout.trim()}assets/${name}`);
      const served = Buffer.from(await response.arrayBuffer());
      expect(served.equals(readFileSync(join(ROOT, 'dist/web/assets', name))), name).toBe(true);
    }
  });

  test('a server can import the elements, whose manifest lists their attributes', async () => {
    const code = `
      import { FliplineBoard, FliplineGame, FliplinePuzzle } from 'flipline/elements';
      console.log(JSON.stringify([FliplineBoard, FliplineGame, FliplinePuzzle].map((one) => one.observedAttributes)));`;
    const [[board, game, puzzle]] = jsonLines((await script(cwd, code)).stdout);
    const { modules } = readJson(unpacked, readJson(unpacked, 'package.json').customElements);
    const listed = modules
      .flatMap(({ declarations }) => declarations.filter(({ tagName }) => tagName))
      .map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]);
    expect(Object.fromEntries(listed)).toEqual({
      'flipline-board': board,
      'flipline-game': game,
      'flipline-puzzle': puzzle,
    });
  });

  test('the files for a page with no build step export the library', async () => {
    const code = `
      const entries = await Promise.all(${JSON.stringify(ENTRIES)}.map((name) => import(name)));
      const [small, whole] = await Promise.all(
        ['flipline', 'library'].map((name) => import(\`./package/dist/browser/\${name}.js\`)),
      );
      const missing = entries.flatMap(Object.entries).filter(([name, value]) =>
        /^Async/.test(value.constructor.name) ? !(small[name] && whole[name]) : !(name in small || name in whole),
      );
      console.log(JSON.stringify({ missing: missing.map(([name]) => name), shares: small.Game === whole.Game }));`;
    expect(jsonLines((await script(cwd, code)).stdout)).toEqual([{ missing: [], shares: true }]);
  });

  test('every entry point bundles for a page, with no module of Node', async () => {
    const contents = ENTRIES.map((name, i) => `export * as entry${i} from '${name}';`).join('');
    const stdin = { contents, resolveDir: cwd };
    const { warnings } = await build({ stdin, bundle: true, format: 'esm', write: false });
    expect(warnings).toEqual([]);
  });

  test('a strict TypeScript program sees the types of every entry point', async () => {
    const lines = ENTRIES.map((name, i) => `export * as entry${i} from '${name}';`);
    lines.push(`
      const game = document.createElement('flipline-game');
      game.addEventListener('end', ({ detail }) => detail.score.toFixed());
      game.addEventListener('click', ({ clientX }) => clientX.toFixed());
      // @ts-expect-error: a move has no score
      game.addEventListener('move', ({ detail }) => detail.score);`);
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
    for (const url of loaded)
      expect(url).toMatch(/flipline\/dist\/(index|error|arguments|rules\/[\w-]+)\.js$|valibot/);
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

  describe.runIf(hasChromium())('in a browser', () => {
    const browser = useChromium();
    const tool = (name, folder, ...args) =>
      start(join(ROOT, 'node_modules/.bin', name), args, { cwd: folder });

    /** A copy of an example, with the installed package and the clone's bundlers. */
    function project(example) {
      const folder = mkdtempSync(join(cwd, 'example-'));
      cpSync(join(unpacked, 'examples', example), folder, { recursive: true });
      mkdirSync(join(folder, 'node_modules'));
      symlinkSync(join(cwd, 'node_modules/flipline'), join(folder, 'node_modules/flipline'));
      symlinkSync(join(ROOT, 'node_modules/esbuild'), join(folder, 'node_modules/esbuild'));
      return folder;
    }

    /** The first game on a page answers a move, and every file that it asks for is there. */
    async function expectToPlay(root, path = '') {
      const host = await staticHost(root);
      const page = await (await browser.newVisitor()).newPage();
      const failed = [];
      page.on('response', (response) => response.ok() || failed.push(response.url()));
      await page.goto(host.url + path);
      // The weak levels would need none of the engine's files.
      await page
        .locator('flipline-game')
        .first()
        .evaluate((game) => game.setAttribute('level', '9'));
      await playMoves(page.locator('flipline-game').first(), 'f5');
      await see(page.locator('flipline-game').first(), 'White played');
      await vi.waitFor(() => expect(host.requests.join()).toMatch(/\.bin.*\.bin/), PATIENCE);
      expect(failed).toEqual([]);
      expect(await page.getByRole('alert').allTextContents()).toEqual([]);
    }

    test.each([
      [8, 'dev'],
      [8, 'preview'],
      [7, 'dev'],
    ])('the Vite example answers a move under Vite %i %s', async (version, mode) => {
      cpSync(join(unpacked, 'examples/vite'), cwd, { recursive: true });
      let vite = join(ROOT, 'node_modules/.bin/vite');
      if (version === 7) {
        const folder = tempFolder();
        await install(folder, 'vite@7');
        vite = join(folder, 'node_modules/.bin/vite');
      } else rmSync(join(cwd, 'vite.config.js'));
      if (mode === 'preview')
        expect(await tool('vite', cwd, 'build').done).toMatchObject({ status: 0 });
      const port = await freePort();
      const { output } = start(vite, [mode, '--host', '127.0.0.1', '--port', port], { cwd });
      await vi.waitFor(() => expect(output.stdout).toContain('Local'), 60_000);
      const page = await browser.visit(`http://127.0.0.1:${port}`);
      await page.getByLabel('f5').click();
      await page.getByText('Your move: 3–3').waitFor();
      expect(await page.locator('button.white').count()).toBe(3);
    });

    test('the elements play when Vite builds them', async () => {
      const folder = project('webpack');
      const page =
        '<script type="module" src="./src/index.js"></script><flipline-game></flipline-game>';
      writeFileSync(join(folder, 'index.html'), page);
      expect(await tool('vite', folder, 'build', '--base', './').done).toMatchObject({ status: 0 });
      await expectToPlay(join(folder, 'dist'));
    });

    test.each(['esbuild', 'webpack'])('the %s example plays', async (example) => {
      const folder = project(example);
      const env = { PATH: join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH };
      const { scripts } = readJson(folder, 'package.json');
      const built = await start('sh', ['-c', scripts.build], { cwd: folder, env }).done;
      expect(built).toMatchObject({
        status: 0,
        stderr: '',
        stdout: expect.not.stringMatching(/warning/i),
      });
      await expectToPlay(folder);
    });

    test('the page of live examples plays from the bare tarball', () =>
      expectToPlay(unpacked, 'examples/page/'));
  });
});

// This installs every tool afresh, and builds the last commit.
test('installed from a git URL, the command and the library solve a position', async () => {
  const cwd = tempFolder();
  await install(cwd, '--allow-git=root', `git+${pathToFileURL(ROOT)}`);
  await expectToSolve(cwd);
}, 600_000);
