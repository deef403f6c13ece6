import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { PACKAGE_ROOT } from '../assets/package-root.node.ts';
import { listCommands } from './command-files.ts';
import { exitWith, watchProcess } from './exit.ts';
import { protectPositions } from './flags/protect-positions.ts';
import { warn } from './output/output.ts';

const commands = listCommands();
const manifest = JSON.parse(readFileSync(new URL('package.json', PACKAGE_ROOT), 'utf8'));
const args = protectPositions(process.argv.slice(2));

const program = new Command('flipline')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: (text) => warn(text.replace(/^error: /, '').trim()) })
  .exitOverride();

watchProcess();
try {
  // Start-up time counts, so only help and mistakes load every command.
  for (const [name, load] of commands) {
    if (name === args[0] || !commands.has(args[0])) (await load()).define(program.command(name));
  }
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  exitWith(error);
}
