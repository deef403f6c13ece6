import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { parseSync } from 'oxc-parser';
import { ROOT } from '../support/cli.ts';

/** What a built declaration file exports: each name, with its declaration. */
function exportsOf(file) {
  const source = readFileSync(file, 'utf8');
  const found = new Map();
  for (const node of parseSync(file, source).program.body) {
    if (!node.type.startsWith('Export')) continue;
    if (node.declaration) {
      const { id } = node.declaration.declarations?.[0] ?? node.declaration;
      const isDocumented = source.slice(0, node.start).trimEnd().endsWith('*/');
      found.set(id.name, { declaration: node.declaration, isDocumented });
    } else if (node.source) {
      const others = exportsOf(join(dirname(file), node.source.value.replace(/\.[jt]s$/, '.d.ts')));
      if (node.specifiers) {
        for (const { local, exported } of node.specifiers) {
          found.set(exported.name, others.get(local.name));
        }
      } else {
        for (const [name, entry] of others) if (!found.has(name)) found.set(name, entry);
      }
    }
  }
  return found;
}

/** The members of a class or an interface, and the words of a union such as an error's codes. */
function membersOf({ body, typeAnnotation }) {
  const members = (body?.body ?? []).filter(
    ({ key, accessibility }) => key?.type === 'Identifier' && accessibility !== 'private',
  );
  const words = (typeAnnotation?.types ?? []).filter((type) => type.literal);
  return [
    ...members.map(({ key }) => `.${key.name}`),
    ...words.map(({ literal }) => ` '${literal.value}'`),
  ];
}

/** Every export of every entry point, for Node and for the browser. */
export function libraryExports() {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return Object.entries(exports).flatMap(([path, target]) =>
    Object.entries(typeof target === 'string' ? { default: target } : target)
      .filter(([, file]) => file.endsWith('.js'))
      .flatMap(([condition, file]) =>
        [...exportsOf(join(ROOT, file.replace(/\.js$/, '.d.ts')))].map(([name, entry]) => ({
          name: `${join('flipline', path)}: ${name}`,
          condition,
          isDocumented: entry.isDocumented,
          members: membersOf(entry.declaration),
        })),
      ),
  );
}

/** Every command, and every flag of each. */
export async function commandNames() {
  const { listCommands } = await import(join(ROOT, 'dist/cli/command-files.js'));
  const program = new Command('flipline');
  for (const [name, load] of listCommands()) (await load()).define(program.command(name));
  const namesOf = (command, prefix) => {
    const name = `${prefix} ${command.name()}`;
    const flags = command.options.map((option) => `${name} ${option.long}`);
    return [name, ...flags, ...command.commands.flatMap((child) => namesOf(child, name))];
  };
  return program.commands.flatMap((command) => namesOf(command, '$ flipline'));
}
