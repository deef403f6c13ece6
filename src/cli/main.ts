#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { protectPositions } from './arguments.ts';
import { exitWith, watchProcess } from './exit.ts';
import { listModules } from './modules.ts';
import { warn } from './output.ts';

/** Each file in commands/ is the command of its name, and exports this. */
interface CommandFile {
  define(command: Command): void;
}

const commands = listModules<CommandFile>('commands');
const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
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
