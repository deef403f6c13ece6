import { readdirSync } from 'node:fs';
import type { Command } from 'commander';

/** What the file of each command exports. */
interface CommandFile {
  define(command: Command): void;
}

const COMMANDS = new URL('./commands/', import.meta.url);

/** Each command is `commands/NAME.js`, or `commands/NAME/index.js` if it takes several files. */
export function commandPaths(): [name: string, path: string][] {
  return readdirSync(COMMANDS, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    if (entry.isDirectory()) return [[entry.name, `${entry.name}/index.js`]];
    return entry.name.endsWith('.js') ? [[entry.name.slice(0, -'.js'.length), entry.name]] : [];
  });
}

/** Each command's file under its name, not yet loaded. */
export function listCommands(): Map<string, () => Promise<CommandFile>> {
  return new Map(
    commandPaths().map(([name, path]) => [name, () => import(new URL(path, COMMANDS).href)]),
  );
}
