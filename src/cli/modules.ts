import { readdirSync } from 'node:fs';

/** The modules of a folder beside this file, each under its name and not yet loaded. */
export function listModules<Module>(folder: string): Map<string, () => Promise<Module>> {
  const base = new URL(`./${folder}/`, import.meta.url);
  const files = readdirSync(base).filter((file) => file.endsWith('.js'));
  return new Map(
    files.map((file) => [file.slice(0, -'.js'.length), () => import(new URL(file, base).href)]),
  );
}
