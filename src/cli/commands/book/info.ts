import type { Command } from 'commander';
import { type BookSummary, summarize } from '../../../book/graph/summary.ts';
import { makeCount, pluralize } from '../../../words/count.ts';
import { addFlags } from '../../flags/flags.ts';
import { print, printable, printJson } from '../../output/output.ts';
import { makeTable } from '../../output/table.ts';
import { type BookFlags, bookToRead, readTable } from './source.ts';

export function defineInfo(command: Command): void {
  command.description('check a book, and count its positions').addOption(bookToRead());
  addFlags(command, 'json').action(async ({ book: file, json }: BookFlags) => {
    const { table, bytes, version } = await readTable(file);
    const summary = summarize(table);
    if (json) return printJson({ file, version, bytes, ...summary });
    const size = `${pluralize(table.size, 'position')} in ${makeCount(bytes)} bytes`;
    await print(`${printable(file)}: ${size}, version ${version}, checksums right.`);
    if (table.size > 0) await print(describeCounts(summary));
  });
}

function describeCounts({ plies, depths }: BookSummary): string {
  const counts = (title: string, entries: [string, number][]): string =>
    makeTable(
      [title, 'positions'].map((title) => ({ title, right: true })),
      entries.filter(([, count]) => count > 0).map(([name, count]) => [name, makeCount(count)]),
    );
  return `\n${counts('moves played', Object.entries(plies))}\n\n${counts('search depth', Object.entries(depths))}`;
}
