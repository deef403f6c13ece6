import type { Command } from 'commander';
import { defineExport, defineImport } from './exchange.ts';
import { defineGrow } from './grow.ts';
import { defineInfo, defineShow } from './inspect.ts';
import { defineLines } from './lines.ts';

export function define(command: Command): void {
  command.description('inspect, study, grow, import and export opening books');
  defineInfo(command.command('info'));
  defineShow(command.command('show'));
  defineLines(command.command('lines'));
  defineGrow(command.command('grow'));
  defineImport(command.command('import'));
  defineExport(command.command('export'));
}
