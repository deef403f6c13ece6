// Reads a pipe as it arrives: each part that `Cutter` gives goes to the usual readers. An input that
// cannot be cut near its start is read whole.

import { type Entries, type Entry, FormatError, type Warn, withPlace } from '../errors.ts';
import { Lines } from '../free-text/block.ts';
import { MAX_ERRORS_BEFORE_A_GAME, MAX_INPUT_SIZE, tooLarge, tooManyErrors } from '../limits.ts';
import { parseGames } from '../parse.ts';
import type { Place } from '../record/record.ts';
import { Cutter, type Part } from './cutter.ts';
import { readText } from './read-text.ts';

/**
 * Like `parseGames` for one input, but yields each entry as soon as its last line has come. Bytes
 * that have to be read whole go through `convert` first.
 */
export async function* parseStream(
  file: string,
  chunks: AsyncIterable<Uint8Array>,
  onWarning: (message: string) => void,
  convert = async (bytes: Uint8Array): Promise<Uint8Array | string> => bytes,
): AsyncGenerator<Entry> {
  const cutter = new Cutter();
  const decoder = new TextDecoder();
  const readPart = partReader(file, cutter, onWarning);
  let whole: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  let isBinary = false;
  let [errors, games] = [0, 0];

  async function* entries(): AsyncGenerator<Entry> {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (!cutter.hasCut) {
        whole.push(chunk as Uint8Array<ArrayBuffer>);
        isBinary ||= chunk.includes(0);
      } else whole = [];
      if ((cutter.hasCut ? cutter.length : size) > MAX_INPUT_SIZE) {
        yield tooLarge('the file', MAX_INPUT_SIZE, { file });
        return;
      }
      if (isBinary || cutter.isStuck) continue;
      for (const part of cutter.add(decoder.decode(chunk, { stream: true }))) yield* readPart(part);
    }
    if (cutter.hasCut) return yield* readPart(cutter.end());
    const bytes = new Uint8Array(await new Blob(whole).arrayBuffer());
    yield* parseGames({ name: file, data: () => convert(bytes) }, { onWarning });
  }

  for await (const entry of entries()) {
    // A request with an id is always answered.
    if (!(entry instanceof FormatError)) games++;
    else if (games === 0 && entry.place.id === undefined && ++errors > MAX_ERRORS_BEFORE_A_GAME) {
      yield tooManyErrors({ file });
      return;
    }
    yield entry;
  }
}

/** Reads parts in turn, and counts their lines and games from the start of the input. */
function partReader(
  file: string,
  cutter: Cutter,
  onWarning: (message: string) => void,
): (part: Part) => AsyncGenerator<Entry> {
  let games = 0;
  let hasBegun = false;
  let hasDoubtedEncoding = false;
  return async function* ({ text, shift, offset }) {
    const { format } = cutter;
    if (format?.format !== 'csv' && !new Lines(text).peek(0)) return;
    const gamesBefore = games;
    const moved = ({ line = 1, game, ...place }: Place = {}): Place => ({
      ...place,
      line: line + shift,
      ...(game && { game: game + gamesBefore }),
    });
    const warn: Warn = (code, place, message) => {
      if (code === 'not-utf8' && hasDoubtedEncoding) return;
      hasDoubtedEncoding ||= code === 'not-utf8';
      onWarning(withPlace(moved(place), message));
    };
    // Once an input has begun as JSON, that reader judges every line, as it does in a file. In any
    // other input, a part with no game that comes after one is a footer.
    const known = hasBegun && format?.format === 'json' ? { ...format, offset: 0 } : undefined;
    hasBegun = true;
    const entries: Entries =
      format?.format === 'csv'
        ? await format.read({ file, text, offset, warn })
        : await readText({ file, optional: games > 0 }, text, { warn, format: known });
    for await (const entry of entries) {
      games++;
      yield entry instanceof FormatError
        ? new FormatError(entry.code, entry.reason, moved(entry.place), entry.ply)
        : Object.assign(entry, { place: moved(entry.place) });
    }
  };
}
