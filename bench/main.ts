import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Command } from 'commander';

const program = new Command('npm run bench --').hook('preAction', () => {
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`);
});

/** Each file in these folders, but for this one, is the command of its name. */
const FOLDERS = { './': 'Benchmarks:', './generators/': 'Generators of shipped files:' };

for (const [folder, heading] of Object.entries(FOLDERS)) {
  program.commandsGroup(heading);
  for (const file of readdirSync(new URL(folder, import.meta.url))) {
    if (!file.endsWith('.js') || file === 'main.js') continue;
    const { define } = await import(folder + file);
    define(program.command(file.slice(0, -'.js'.length)));
  }
}
await program.parseAsync();
