import * as v from 'valibot';
import { checkArgument, FUNCTION, SIGNAL, TEXT, withMethods } from '../../arguments.ts';
import { BookError } from '../errors.ts';
import { encodeTable } from '../file/codec.ts';
import { Table } from '../graph/table.ts';
import { type ImportOptions, importBook } from './import.ts';

const CHUNK_BYTES = 2 ** 20;

/**
 * Turns an Edax, Egaroucid or flipline book into the bytes that `Book.decode` reads. Illegal moves
 * are left out. Rejects with a `BookError` if the file is cut off, corrupt or no book.
 */
export async function convertBook(
  file: Blob,
  options: Partial<ImportOptions> = {},
): Promise<Uint8Array> {
  checkArgument('file', file, withMethods('a Blob or a File', 'slice', 'arrayBuffer'));
  checkArgument(
    'options',
    options,
    v.object({
      name: v.optional(TEXT),
      signal: v.nullish(SIGNAL),
      onIllegalMove: v.optional(FUNCTION),
    }),
  );
  const { name = (file as File).name ?? 'the book', signal, onIllegalMove = () => {} } = options;
  const table = new Table();
  await importBook(table, chunksOf(file, name), { name, signal, onIllegalMove });
  return encodeTable(table);
}

/** Safari cannot iterate over a blob's stream. */
async function* chunksOf(file: Blob, name: string): AsyncGenerator<Uint8Array> {
  try {
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
    }
  } catch (cause) {
    const message = `cannot read ${name}: ${(cause as Error).message}`;
    throw new BookError('unreadable', message, { cause });
  }
}
