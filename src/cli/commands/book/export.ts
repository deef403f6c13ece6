import { type Command, Option } from 'commander';
import { EDAX, encodeEdax } from '../../../book/foreign/edax.ts';
import type { Table } from '../../../book/graph/table.ts';
import { planMissingLeaves } from '../../../book/growth/grow.ts';
import { makeCount, pluralize } from '../../../words/count.ts';
import { stopSignal } from '../../exit.ts';
import { addFlags, type Flags } from '../../flags/flags.ts';
import { print, printable, printJson, warn } from '../../output/output.ts';
import { type FileKind, type OutputFile, openOutput } from '../../output/output-file.ts';
import { startProgress } from '../../output/progress.ts';
import { LEAF_FLAGS, withSearch } from './search.ts';
import { type BookFlags, bookToRead, readTable } from './source.ts';

const EDAX_BOOK: FileKind = { noun: 'an Edax book', start: new RegExp(`^${EDAX.magic}`) };
/**
 * Missing leaves get a shallow search: Edax only needs them to exist, and there may be millions.
 */
const MISSING_LEAF_DEPTH = 4;

export function defineExport(command: Command): void {
  command
    .description("write a book in another program's format")
    .addOption(bookToRead())
    .addOption(new Option('--to <format>', 'the format').choices(['edax']).makeOptionMandatory())
    .requiredOption('--out <file>', 'the file to write');
  addFlags(command, ...LEAF_FLAGS, 'force', 'json').action(run);
}

async function run(flags: BookFlags, command: Command): Promise<void> {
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
