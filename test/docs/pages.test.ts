import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAM, ROOT, start, tempFolder } from '../support/cli.ts';

const FENCE = /^( *)```(.*)\n([\s\S]*?)^\1```$/gm;
/** A block marked with one of these words alone is run. One marked `sh no-run` is not. */
const RUNNERS = { sh: ['bash', '-e'], js: [process.execPath] };

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const prose = (page) => read(page).replace(FENCE, '');
const pages = ['.', 'docs', 'examples'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

function examplesOf(page) {
  return [...read(page).matchAll(FENCE)]
    .map(([, , language, code]) => ({ language, code }))
    .filter(({ language }) => language in RUNNERS);
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** An empty project in which `flipline` is both a package and a command. */
function emptyProject() {
  const cwd = tempFolder();
  const bin = join(cwd, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(ROOT, join(cwd, 'node_modules/flipline'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  const script = `#!/bin/sh\nexec "${process.execPath}" "${PROGRAM}" "$@"\n`;
  writeFileSync(join(bin, 'flipline'), script, { mode: 0o755 });
  return { cwd, env: { PATH: bin + delimiter + process.env.PATH } };
}

test.each(pages.filter((page) => examplesOf(page).length > 0))(
  'the examples of %s run',
  async (page) => {
    const project = emptyProject();
    for (const { language, code } of examplesOf(page)) {
      const [program, ...args] = RUNNERS[language];
      const file = `example.${language}`;
      writeFileSync(join(project.cwd, file), code);
      const { status, stderr } = await start(program, [...args, file], { ...project, input: '' })
        .done;
      expect(status, `${code}\n${stderr}`).toBe(0);
    }
  },
);

test('every link between pages leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const manual = pages.filter((page) => page.startsWith('docs'));
  expect(manual.filter((page) => !read('README.md').includes(`(${page}`))).toEqual([]);
});
