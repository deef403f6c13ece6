import { createReadStream } from 'node:fs';
import { type Command, Option } from 'commander';
import { BookStore } from '../../../book/file/store.node.ts';
import { EDAX, encodeEdax } from '../../../book/foreign/edax.ts';
import { type ImportSummary, importBook } from '../../../book/foreign/import.ts';
import type { Table } from '../../../book/graph/table.ts';
import { planMissingLeaves } from '../../../book/growth/grow.ts';
import { makeCount, pluralize } from '../../../words/count.ts';
import { stopSignal } from '../../exit.ts';
import { addFlags, type Flags } from '../../flags/flags.ts';
import { print, printable, printJson, reportError, warn } from '../../output/output.ts';
import { type FileKind, type OutputFile, openOutput } from '../../output/output-file.ts';
import { type Progress, startProgress } from '../../output/progress.ts';
import { LEAF_FLAGS, withSearch } from './search.ts';
import { type BookFlags, bookToRead, bookToWrite, readTable } from './source.ts';

const EDAX_BOOK: FileKind = { noun: 'an Edax book', start: new RegExp(`^${EDAX.magic}`) };
const CHUNK_BYTES = 2 ** 20;
const MOST_ILLEGAL_MOVES_NAMED = 20;
/** These leaves only make a file acceptable, and an imported book may lack millions of them. */
const MISSING_LEAF_DEPTH = 4;

export function defineImport(command: Command): void {
  command
    .description('merge an Edax, Egaroucid or flipline book into yours; the deeper value wins')
    .argument('<file>', 'the book to take in, or - for standard input')
    .addOption(bookToWrite());
  addFlags(command, 'json').action(runImport);
}

async function runImport(file: string, flags: BookFlags): Promise<void> {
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

export function defineExport(command: Command): void {
  command
    .description("write a book in another program's format")
    .addOption(bookToRead())
    .addOption(new Option('--to <format>', 'the format').choices(['edax']).makeOptionMandatory())
    .requiredOption('--out <file>', 'the file to write');
  addFlags(command, ...LEAF_FLAGS, 'force', 'json').action(runExport);
}

async function runExport(flags: BookFlags, command: Command): Promise<void> {
  const out = (await openOutput(command, 'out', EDAX_BOOK)) as OutputFile;
  const { table } = await readTable(flags.book);
  const searches = await addMissingLeaves(table, flags);
  const { bytes, positions } = await encodeEdax(table, stopSignal());
  await out.write(bytes);

  if (positions < table.size) {
    const count = makeCount(table.size - positions);
    warn(`positions left out, because Edax refuses an empty centre square: ${count}`);
  }
  if (flags.json) return printJson({ positions, bytes: bytes.length, searches });
  await print(`Wrote ${pluralize(positions, 'position')} to ${printable(out.path)}.`);
}

/** Edax wants a leaf wherever a move leaves the book. Gives the number of searches that took. */
async function addMissingLeaves(table: Table, flags: Flags): Promise<number> {
  const round = await planMissingLeaves(table, stopSignal());
  if (round.size === 0) return 0;
  const depth = flags.depth ?? (flags.level === undefined ? MISSING_LEAF_DEPTH : undefined);
  const progress = startProgress('Searching', round.size);
  try {
    await withSearch({ ...flags, depth }, stopSignal(), async (search) => {
      let done = 0;
      for await (const _ of round.run(search)) progress.update(++done);
    });
  } finally {
    progress.stop();
  }
  return round.size;
}
