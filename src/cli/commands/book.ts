import type { Command } from 'commander';
import { defineExport, defineImport } from '../book-commands/exchange.ts';
import { defineGrow } from '../book-commands/grow.ts';
import { defineInfo, defineShow } from '../book-commands/inspect.ts';

export function define(command: Command): void {
  command.description('inspect, grow, import and export opening books');
  defineInfo(command.command('info'));
  defineShow(command.command('show'));
  defineGrow(command.command('grow'));
  defineImport(command.command('import'));
  defineExport(command.command('export'));
}
