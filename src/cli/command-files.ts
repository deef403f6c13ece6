import { readdirSync } from 'node:fs';
import type { Command } from 'commander';

/** Each file in commands/ is the command of its name, and exports this. */
interface CommandFile {
  define(command: Command): void;
}

/** Each command's file under its name, not yet loaded. */
export function listCommands(): Map<string, () => Promise<CommandFile>> {
  const base = new URL('./commands/', import.meta.url);
  const files = readdirSync(base).filter((file) => file.endsWith('.js'));
  return new Map(
    files.map((file) => [file.slice(0, -'.js'.length), () => import(new URL(file, base).href)]),
  );
}
