import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Command } from 'commander';

const program = new Command('npm run bench --').hook('preAction', () => {
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`);
});

// Each other file in this folder is the benchmark of its name.
for (const file of readdirSync(import.meta.dirname)) {
  if (!file.endsWith('.js') || file === 'main.js') continue;
  const { define } = await import(`./${file}`);
  define(program.command(file.slice(0, -'.js'.length)));
}
await program.parseAsync();
