import { hasOpenQuote, holdsMoves } from '../codecs/csv-columns.ts';
import { type Entries, type Entry, FormatError, type Warn, withPlace } from '../errors.ts';
import { Lines } from '../free-text/block.ts';
import { looksLikeBoard } from '../free-text/board-line.ts';
import { isGame } from '../free-text/wrapping.ts';
import {
  MAX_ERRORS_BEFORE_A_GAME,
  MAX_GAME_SIZE,
  MAX_INPUT_SIZE,
  tooLarge,
  tooManyErrors,
} from '../limits.ts';
import { parseGames, readText } from '../parse.ts';
import type { Place } from '../record/record.ts';
import { endOfLine, type TextFormat } from '../text.ts';
import { claimText } from './detect.ts';

// Reads a pipe as it arrives, by cutting its text wherever a game has surely ended. Each part then
// goes to the usual readers. An input with no such place near its start is read whole.

/** The format must show within so many lines, and the first cut come within so many bytes. */
const LONGEST_HEAD = { lines: 250, bytes: 2 * MAX_GAME_SIZE };

const TRANSCRIPT = /^(?:[a-h][1-8]){3,60}$/i;
const BOARD_AND_SIDE = /^[-XO]{36,} [XO]\b/;
/** The start of a board that is cut short, or the side to move under a board in rows. */
const PART_OF_A_BOARD = /^(?:[-.xo*]{4}|[xo] ?;)/i;
/** The start of an object, or a whole list of squares. */
const JSON_LINE = /^\{\s*["}]|^\[\s*"[a-z]\d[^[\]]*\]$/i;
const JSON_GOES_ON = /[,[:{]$/;

/** Some whole lines of the input. */
interface Part {
  readonly text: string;
  /** What to add to the number of a line within `text`. */
  readonly shift: number;
  /** Where its games begin, below any title. */
  readonly offset: number;
}

class Cutter {
  format?: TextFormat;
  hasCut = false;
  /** The characters since the last cut. */
  length = 0;
  #lines: string[] = [];
  #linesBefore = 0;
  /** The last line since the last cut that is not blank. */
  #previous = '';
  #unfinished = '';
  /** A table's heading, which is put above each part after the first. */
  #heading?: string;
  #inQuotes = false;

  /** Whether the input has to be read whole. */
  get isStuck(): boolean {
    const isUnknown = !this.format && this.#lines.length > LONGEST_HEAD.lines;
    return !this.hasCut && (isUnknown || this.length > LONGEST_HEAD.bytes);
  }

  *add(text: string): Generator<Part> {
    const lines = text.split('\n');
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop() ?? '';
    for (const line of lines) yield* this.#addLine(line.replace(/\r$/, ''));
    // A table's parser is slow to start, so it gets all the rows that have come.
    if (this.#heading && this.#previous && !this.#inQuotes) yield this.#cut();
    this.length += text.length;
  }

  end(): Part {
    this.#lines.push(this.#unfinished);
    return this.#cut();
  }

  *#addLine(raw: string): Generator<Part> {
    const line = raw.trim();
    if (this.#previous && this.#startsGame(raw)) yield this.#cut();
    this.#lines.push(raw);
    if (!line) return;
    if (!this.format && this.#lines.length <= LONGEST_HEAD.lines) this.#findFormat();
    if (this.format?.format === 'csv' && hasOpenQuote(line)) this.#inQuotes = !this.#inQuotes;
    if (this.#endsGame(line)) yield this.#cut();
    else this.#previous = line;
  }

  #findFormat(): void {
    const text = this.#lines.join('\n');
    const claim = claimText(text);
    if (claim.verdict !== 'mine') return;
    this.format = claim.value;
    const first = text.slice(this.format.offset, endOfLine(text, this.format.offset));
    const isHeading = this.format.format === 'csv' && !first.split(/[\t,;|]/).some(holdsMoves);
    if (isHeading) this.#heading = first;
  }

  #startsGame(line: string): boolean {
    const previous = this.#previous;
    switch (this.format?.format) {
      case 'pgn':
        return /^\[\w+ "/.test(line) && /(?:\*|\d-\d{1,3}|1\/2)$/.test(previous.slice(-9));
      case 'json':
      case 'lines':
        // Between lines of JSON, a single line that is left open is a broken request.
        if (this.hasCut && line.startsWith('{"')) {
          return !JSON_GOES_ON.test(previous) || this.#lines.length === 1;
        }
        // Cut only between two whole games: a transcript may be the wrapped end of the line above,
        // or the moves of the board above.
        if (TRANSCRIPT.test(line))
          return TRANSCRIPT.test(previous) && isGame(line) && isGame(previous);
        return (
          this.format.format === 'lines' &&
          BOARD_AND_SIDE.test(line) &&
          (BOARD_AND_SIDE.test(previous) || TRANSCRIPT.test(previous))
        );
      default:
        return false;
    }
  }

  #endsGame(line: string): boolean {
    const format = this.format?.format;
    if (format === 'ggf') return line.endsWith(';)');
    if (format !== 'json' && format !== 'lines') return false;
    if (line.endsWith(';')) return looksLikeBoard(line) || PART_OF_A_BOARD.test(line);
    if (!JSON_LINE.test(line) || JSON_GOES_ON.test(this.#previous) || JSON_GOES_ON.test(line)) {
      return false;
    }
    // A first line that neither closes nor breaks off inside a string may go on in the next.
    return this.hasCut || /[}\]]$/.test(line) || hasOpenQuote(line);
  }

  #cut(): Part {
    const above = this.hasCut && this.#heading ? [this.#heading] : [];
    const part = {
      text: above.concat(this.#lines).join('\n'),
      shift: this.#linesBefore - above.length,
      offset: this.hasCut ? 0 : (this.format?.offset ?? 0),
    };
    this.#linesBefore += this.#lines.length;
    [this.#lines, this.#previous, this.length, this.hasCut] = [[], '', 0, true];
    return part;
  }
}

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
