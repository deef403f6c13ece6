import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { BookStore } from '../../../book/file/store.node.ts';
import { type ImportSummary, importBook } from '../../../book/foreign/import.ts';
import { makeCount, pluralize } from '../../../words/count.ts';
import { addFlags } from '../../flags/flags.ts';
import { print, printable, printJson, reportError, warn } from '../../output/output.ts';
import { type Progress, startProgress } from '../../output/progress.ts';
import { type BookFlags, bookToWrite } from './source.ts';

const CHUNK_BYTES = 2 ** 20;
const MOST_ILLEGAL_MOVES_NAMED = 20;
export function defineImport(command: Command): void {
  command
    .description('merge an Edax, Egaroucid or flipline book into yours; the deeper value wins')
    .argument('<file>', 'the book to take in, or - for standard input')
    .addOption(bookToWrite());
  addFlags(command, 'json').action(run);
}

async function run(file: string, flags: BookFlags): Promise<void> {
  const store = await BookStore.open(flags.book);
  const progress = startProgress('Importing');
  let illegal = 0;
  let summary: ImportSummary;
  try {
    summary = await importBook(store.table, chunksOf(file, progress), {
      name: file === '-' ? 'standard input' : file,
      onIllegalMove: (message) => {
        if (++illegal <= MOST_ILLEGAL_MOVES_NAMED) reportError(message);
      },
    });
    await store.save();
  } finally {
    progress.stop();
  }

  if (illegal > 0) warn(`illegal moves left out: ${makeCount(illegal)}; the rest was imported`);
  const { format, read, added, differing } = summary;
  const positions = store.table.size;
  if (flags.json) return printJson({ positions, ...summary, illegal });
  const source = `${makeCount(read)} read from the ${format} book`;
  await print(
    `${printable(flags.book)} has ${pluralize(positions, 'position')}: ${makeCount(added)} new, of ${source}.`,
  );
  if (differing === 0) return;
  await print(
    `Values that differ from the file's, after merging and backing up: ${makeCount(differing)}.`,
  );
}

async function* chunksOf(file: string, progress: Progress): AsyncGenerator<Uint8Array> {
  const stream =
    file === '-' ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  let bytes = 0;
  try {
    for await (const chunk of stream) {
      bytes += chunk.length;
      progress.update(0, `${makeCount(bytes / 1e6)} MB read`);
      yield chunk;
    }
  } catch (error) {
    throw Object.assign(error as Error, { path: file });
  }
  progress.update(0, 'backing up the values');
}
