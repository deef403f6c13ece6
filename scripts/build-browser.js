// Bundles dist/browser/, for pages with no build step, from what tsc has put in dist/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { CHECKS, dist, FOR_PAGES, loadedWith } from './bundling.js';

const ELEMENTS = dist('bundle/flipline.js');

/** All that a page of boards needs goes in one file, which gzips far better than a dozen. */
function boardChunk(id, context) {
  // library.js shares the file, and must define no element.
  const definesElements = /[\\/](flipline|at-once|elements[\\/]index)\.js$/.test(id);
  return !definesElements && loadedWith([ELEMENTS], context).has(id) ? 'board' : null;
}

/** Modules of plain functions. Those with a public class, which must exist once, are left out. */
const MAY_BE_COPIED =
  /valibot|[\\/](arguments\.js|(formats|rules|words)[\\/](?!(errors|board|game)\.js))/;
const COPY = '?copy';

/**
 * A bundler keeps each module whole, so a page of boards would fetch every function that any other
 * code uses from the same modules: a quarter of its size. The other code gets copies of its own.
 */
const copyForOthers = (ofBoards) => ({
  name: 'copy-for-others',
  async resolveId(source, importer) {
    if (!importer || ofBoards.has(importer)) return null;
    const { id } = await this.resolve(source, importer.replace(COPY, ''));
    return ofBoards.has(id) && MAY_BE_COPIED.test(id) ? id + COPY : id;
  },
  load: (id) => (id.endsWith(COPY) ? readFileSync(id.replace(COPY, ''), 'utf8') : null),
});

async function modulesOfBoards() {
  let modules;
  const list = {
    name: 'list',
    buildEnd() {
      modules = loadedWith([ELEMENTS], this);
    },
  };
  await build({
    input: ELEMENTS,
    platform: 'browser',
    plugins: [list],
    checks: CHECKS,
    write: false,
  });
  return modules;
}

const bundle = (input, output, plugins = []) =>
  build({
    ...FOR_PAGES,
    input,
    plugins: [...FOR_PAGES.plugins, ...plugins],
    output: { ...FOR_PAGES.output, dir: dist('browser'), ...output },
  });

/** Every entry point but the elements, from dist/bundle/. */
const ENTRIES = Object.values(JSON.parse(readFileSync(dist('../package.json'), 'utf8')).exports)
  .map((target) => (target.default ?? target).replace('./dist/', '../'))
  .filter((file) => file.endsWith('.js') && !file.includes('/elements/'));

/** A function that is awaited anyway can fetch its code when it is first called. */
async function exportsOnDemand(file) {
  const module = await import(pathToFileURL(dist(`bundle/${file}`)));
  return Object.entries(module).flatMap(([name, value]) => {
    const call = `(await import('${file}')).${name}(...args)`;
    const kind = name === 'createEngine' ? 'AsyncFunction' : value.constructor.name;
    const sources = {
      AsyncFunction: `export async function ${name}(...args) { return ${call}; }`,
      AsyncGeneratorFunction: `export async function* ${name}(...args) { yield* ${call}; }`,
    };
    return sources[kind] ?? [];
  });
}

const onDemand = (await Promise.all(ENTRIES.map(exportsOnDemand))).flat();
const atOnce = ENTRIES.map((file) => `export * from '${file}';`);
writeFileSync(ELEMENTS, ["export * from './at-once.js';", ...onDemand].join('\n'));
writeFileSync(dist('bundle/library.js'), ["import './set-asset-folder.js';", ...atOnce].join('\n'));

rmSync(dist('browser'), { recursive: true, force: true });
await bundle({ worker: dist('engine/worker/main.js') }, { codeSplitting: false });
await bundle(
  { flipline: ELEMENTS, library: dist('bundle/library.js') },
  { codeSplitting: { groups: [{ name: boardChunk, debugName: 'board' }] } },
  [copyForOthers(await modulesOfBoards())],
);
