import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAM, ROOT, start, tempFolder } from '../support/cli.ts';

const FENCE = /^( *)```(.*)\n([\s\S]*?)^\1```$/gm;
/** A block marked with one of these words alone is run. One marked `sh no-run` is not. */
const RUNNERS = { sh: ['bash', '-e'], js: [process.execPath] };

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

function examplesOf(page) {
  return [...read(page).matchAll(FENCE)]
    .map(([, , language, code]) => ({ language, code }))
    .filter(({ language }) => language in RUNNERS);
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
