import type { Command } from 'commander';
import { defineExport } from './export.ts';
import { defineGrow } from './grow.ts';
import { defineImport } from './import.ts';
import { defineInfo } from './info.ts';
import { defineLines } from './lines.ts';
import { defineShow } from './show.ts';

export function define(command: Command): void {
  command.description('inspect, study, grow, import and export opening books');
  defineInfo(command.command('info'));
  defineShow(command.command('show'));
  defineLines(command.command('lines'));
  defineGrow(command.command('grow'));
  defineImport(command.command('import'));
  defineExport(command.command('export'));
}
