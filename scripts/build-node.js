// Bundles the command line and its threads into dist/node/, from what tsc has put in dist/.
// Unbundled, they would spend longer loading their modules than a small solve takes.
// dist/node/ is as deep as the modules that find the package's root, so their paths still hold.
import { rmSync, writeFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';
import { commandPaths } from '../dist/cli/command-files.js';
import { CHECKS, dist, loadedWith } from './bundling.js';

const MAIN = dist('cli/start.js');
const PROGRAM = dist('cli/program.js');
/** Most commands read games and search, and so need nearly all of this one's modules. */
const TYPICAL_COMMAND = dist('cli/commands/solve.js');

/** A bundle has no folder of commands to list, so it gets the list itself. */
const inlineCommands = {
  name: 'inline-commands',
  load: {
    filter: { id: /cli[\\/]command-files\.js$/ },
    handler() {
      const entries = commandPaths().map(
        ([name, path]) => `['${name}', () => import('./commands/${path}')]`,
      );
      return `export const listCommands = () => new Map([${entries}]);`;
    },
  },
};

/** One chunk of all that the entries load. A module that awaits its importers must stay out. */
const chunkFor = (name, entries) => ({
  debugName: name,
  name: (id, context) =>
    ![MAIN, PROGRAM].includes(id) && loadedWith(entries, context).has(id) ? name : null,
});

const bundle = (input, output) =>
  build({
    input,
    platform: 'node',
    // Little of valibot is used, and every thread would have to parse all of it.
    external: (id) => !isAbsolute(id) && !/^([.#]|valibot$)/.test(id),
    plugins: [inlineCommands],
    checks: CHECKS,
    output: { dir: dist('node'), comments: false, ...output },
  });

rmSync(dist('node'), { recursive: true, force: true });
// CommonJS spares each thread the start of Node's module loader.
const THREAD = { codeSplitting: false, format: 'cjs', entryFileNames: '[name].cjs' };
await bundle({ worker: dist('engine/worker/main.node.js') }, THREAD);
await bundle({ trainer: dist('training/worker.node.js') }, THREAD);
await bundle(
  { flipline: MAIN },
  {
    codeSplitting: {
      groups: [chunkFor('spawn', [MAIN]), chunkFor('common', [PROGRAM, TYPICAL_COMMAND])],
    },
  },
);
// The path that docs/protocols.md gives to NBoard.
writeFileSync(dist('cli/main.js'), "#!/usr/bin/env node\nimport '../node/flipline.js';\n");
