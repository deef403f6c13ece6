// Cuts text that is still arriving into parts, wherever a game has surely ended.

import { hasOpenQuote, holdsMoves } from '../codecs/csv-columns.ts';
import { looksLikeBoard } from '../free-text/board-line.ts';
import { isGame } from '../free-text/wrapping.ts';
import { MAX_GAME_SIZE } from '../limits.ts';
import { endOfLine, type TextFormat } from '../text.ts';
import { claimText } from './detect.ts';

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
export interface Part {
  readonly text: string;
  /** What to add to the number of a line within `text`. */
  readonly shift: number;
  /** Where its games begin, below any title. */
  readonly offset: number;
}

export class Cutter {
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
