import { BLACK, type Board, makePosition, transformSquare, WHITE } from '../../rules/index.ts';
import { BookError, cutOff } from '../errors.ts';
import { ByteWindow } from '../file/byte-window.ts';
import { decodeTable, MAGIC, startsWith, takeBookFile } from '../file/codec.ts';
import { afterPass, boardOf, canonicalKey, hasCentre, hasOverlap } from '../graph/key.ts';
import { merge } from '../graph/merge.ts';
import { isLegal, moveName, PASS_MOVE } from '../graph/moves.ts';
import { offerEstimate, offerLeaf } from '../graph/offer.ts';
import { checkCount, SOLVED, Table } from '../graph/table.ts';
import { EDAX } from './edax.ts';
import { EGAROUCID } from './egaroucid.ts';
import type { ForeignFormat, ForeignRecord } from './format.ts';

const FORMATS = [EDAX, EGAROUCID];
const LONGEST_MAGIC = Math.max(...FORMATS.map(({ magic }) => magic.length));

export interface ImportOptions {
  /** What to call the file in messages. */
  readonly name: string;
  readonly signal?: AbortSignal;
  /** Hears of each illegal move in the file. The move is left out, and the rest is imported. */
  readonly onIllegalMove: (message: string) => void;
}

export interface ImportSummary {
  readonly format: ForeignFormat['name'] | 'flipline';
  /** Positions in the file. */
  readonly read: number;
  /** Positions that were new to the book. */
  readonly added: number;
  /** Positions whose value in the book is not the one in the file. */
  readonly differing: number;
}

/**
 * Merges an Edax, Egaroucid or flipline book into a table. A file that is cut off or corrupt is a
 * `BookError`, which is thrown before the table is touched.
 */
export async function importBook(
  table: Table,
  chunks: AsyncIterable<Uint8Array>,
  options: ImportOptions,
): Promise<ImportSummary> {
  const { format, read, incoming } = await readBook(new ByteWindow(chunks), options);
  const before = table.size;
  await merge(table, incoming, options.signal);

  let differing = 0;
  for (let from = 0; from < incoming.size; from++) {
    const stated = incoming.value(from) ?? incoming.estimate(from);
    if (stated && table.value(table.add(incoming.key(from)))?.score !== stated.score) differing++;
  }
  return { format, read, added: table.size - before, differing };
}

async function readBook(
  input: ByteWindow,
  options: ImportOptions,
): Promise<Pick<ImportSummary, 'format' | 'read'> & { incoming: Table }> {
  await input.fill(LONGEST_MAGIC);
  if (startsWith(input.rest, MAGIC)) {
    const incoming = decodeTable(await takeBookFile(input, options.name), options.name);
    return { format: 'flipline', read: incoming.size, incoming };
  }
  const format = FORMATS.find(({ magic }) => startsWith(input.rest, magic));
  if (!format) {
    const kinds = 'an Edax (.dat), Egaroucid (.egbk3) or flipline book';
    throw new BookError('not-a-book', `${options.name} is not ${kinds}`);
  }
  const incoming = new Table();
  const read = await readForeign(incoming, input, format, options);
  return { format: format.name, read, incoming };
}

async function readForeign(
  table: Table,
  input: ByteWindow,
  format: ForeignFormat,
  { name, signal, onIllegalMove }: ImportOptions,
): Promise<number> {
  if (!(await input.fill(format.headerBytes))) throw cutOff(name, input.end, 'in its header');
  const count = readHeader(input, format, name);

  let read = 0;
  const place = (): string => `position ${read + 1}, byte ${input.offset}`;
  const wanted = (): number =>
    input.has(format.shortestRecord)
      ? format.recordBytes(input.view, input.at)
      : format.shortestRecord;
  // Edax reads past the header's count to the end of the file, so its books may rely on that.
  for (; ; read++) {
    while (!input.has(wanted())) {
      signal?.throwIfAborted();
      if (await input.fill(wanted())) continue;
      if (input.has(1) || read < count)
        throw cutOff(name, input.end, `in position ${read + 1} of ${count}`);
      return read;
    }
    const record = format.readRecord(input.view, input.at);
    const damage = findDamage(record);
    if (damage) throw new BookError('corrupt', `${name} is corrupt at ${place()}: ${damage}`);
    addRecord(table, record, format, (cause) => onIllegalMove(`${name}, ${place()}: ${cause}`));
    input.at += wanted();
  }
}

/** Checks the header, steps over it, and gives its number of positions. */
function readHeader(input: ByteWindow, format: ForeignFormat, name: string): number {
  const version = input.rest[format.magic.length];
  if (version !== format.version) {
    const cause = `is of version ${version}, and flipline imports version ${format.version}`;
    throw new BookError('version', `${name} ${cause}`);
  }
  input.at += format.headerBytes;
  return checkCount(input.view.getUint32(input.at - 4, true), input.offset - 4, name);
}

function findDamage({ key, value, leaf }: ForeignRecord): string | undefined {
  if (hasOverlap(key)) return 'two discs share a square';
  if (!hasCentre(key)) return 'a centre square is empty';
  for (const found of [value, leaf]) {
    if (found && Math.abs(found.score) > 64) return `${found.score} is not a score`;
    if (found && found.depth > SOLVED) return `${found.depth} is not a level`;
  }
  return undefined;
}

function addRecord(
  table: Table,
  { key, value, leaf, links }: ForeignRecord,
  format: ForeignFormat,
  report: (cause: string) => void,
): void {
  const board = boardOf(key);
  const check = (move: number): boolean => {
    if (move <= PASS_MOVE && isLegal(board, BLACK, move)) return true;
    report(describeIllegal(board, move, format));
    return false;
  };
  // The book finds its links by itself, so a link needs only to be reported.
  links.forEach(check);

  const stored = canonicalKey(key);
  const index = table.add(stored.key);
  if (value) offerEstimate(table, index, value);
  if (leaf && check(leaf.move)) {
    const move = leaf.move < PASS_MOVE ? transformSquare(leaf.move, stored.symmetry) : leaf.move;
    offerLeaf(table, index, { move, score: leaf.score, depth: leaf.depth });
  }
  // Without the position before a pass, values would not get back across it.
  if (!format.storesPasses && isLegal(board, WHITE, PASS_MOVE)) {
    table.add(canonicalKey(afterPass(key)).key);
  }
}

function describeIllegal(board: Board, move: number, format: ForeignFormat): string {
  if (move > PASS_MOVE) return `${move} is not a move`;
  const squares = makePosition({ board, turn: BLACK });
  const position = Array.from({ length: 64 }, (_, i) => squares[format.square(i)]).join('');
  return `${moveName(move < PASS_MOVE ? format.square(move) : move)} is not legal in ${position} X`;
}
