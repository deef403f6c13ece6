import { Option } from 'commander';
import { assetFile } from '../../../assets/read.node.ts';
import { decodeTable, readHeader } from '../../../book/file/codec.ts';
import { readBookFile } from '../../../book/file/read.node.ts';
import type { Table } from '../../../book/graph/table.ts';
import { withPlace } from '../../../formats/errors.ts';
import { toGame } from '../../../formats/record/record.ts';
import type { Game } from '../../../rules/index.ts';
import type { Flags } from '../../flags/flags.ts';
import { readGames } from '../../input/input.ts';
import { checkBookSize } from '../../open/book.ts';
import { reportError } from '../../output/output.ts';

export interface BookFlags extends Flags {
  book: string;
}

/** `--book` for a command that only reads. */
export function bookToRead(): Option {
  const option = new Option('--book <file>', 'the book to read');
  return option.default(assetFile('book.bin'), 'the shipped one');
}

/** `--book` for a command that writes, which must be told where: an update replaces the shipped book. */
export function bookToWrite(): Option {
  return new Option(
    '--book <file>',
    'the book to add to; created if missing',
  ).makeOptionMandatory();
}

export async function readTable(
  path: string,
): Promise<{ table: Table; bytes: number; version: number }> {
  const bytes = await readBookFile(path);
  return {
    table: decodeTable(bytes, path),
    bytes: bytes.length,
    version: readHeader(bytes, path).version,
  };
}

/** The games of the INPUT arguments. One on a board that the book is not for is reported. */
export async function* readBookGames(
  inputs: readonly string[],
  flags: Pick<BookFlags, 'book'>,
): AsyncGenerator<Game> {
  for await (const record of readGames(inputs)) {
    try {
      checkBookSize(flags, record.size);
    } catch (error) {
      reportError(withPlace(record.place, (error as Error).message));
      continue;
    }
    yield toGame(record);
  }
}
