#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { protectPositions } from './arguments.ts';
import { exitWith, watchProcess } from './exit.ts';

/** Each file in commands/ is the command of its name, and exports this. */
interface CommandFile {
  define(command: Command): void;
}

const folder = new URL('./commands/', import.meta.url);
const names = readdirSync(folder)
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.slice(0, -'.js'.length));
const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const args = protectPositions(process.argv.slice(2));

const program = new Command('flipline')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({
    outputError: (text, write) =>
      write(`${text.trim().replace('error:', 'flipline:').replaceAll('\n', ' ')}\n`),
  })
  .exitOverride();

watchProcess();
try {
  // Start-up time counts, so only help and mistakes load every command.
  for (const name of names.includes(args[0]) ? [args[0]] : names) {
    const file: CommandFile = await import(new URL(`${name}.js`, folder).href);
    file.define(program.command(name));
  }
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  exitWith(error);
}
