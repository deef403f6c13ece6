import type { Color } from '../../rules/index.ts';
import { MAX_GAME_SIZE } from '../limits.ts';
import type { ExpectedScores } from '../record/record.ts';
import { linesOf, type TextLine } from '../text.ts';

/** One or more lines of plain text that hold a game, or the next part of one. */
export interface Block {
  /** How many lines it takes. */
  readonly length: number;
  /** The first position, if it is not the usual one. A fault in it is thrown. */
  start?(words: BoardWords): string;
  /** In PGN's spelling, with `●` or `○` before a move whose colour is given. */
  readonly moves: string;
  /** As it was written: its score depends on the board's size, which an earlier block may give. */
  readonly result?: string;
  readonly expected?: ExpectedScores;
  /** Set if it neither goes on with the game above nor takes moves from the lines below. */
  readonly standsAlone?: boolean;
  /** Set for a board that names no side to move. */
  readonly lacksSide?: boolean;
  /** Set for a line with words after its moves. */
  readonly hasWords?: boolean;
}

/** What the words around a board say of it. */
export interface BoardWords {
  /** Each side to move that they name. */
  readonly sides: readonly Color[];
  /** The side to move if nothing else tells it. */
  readonly defaultSide?: Color;
  readonly lines: readonly string[];
}

export interface PlainLine extends TextLine {
  /** In ASCII where it can be, with single spaces and without a spreadsheet's quotes. */
  readonly plain: string;
}

export function isComment(text: string): boolean {
  return text.length <= MAX_GAME_SIZE && /^(?:[#%]|\/\/)/.test(text);
}

export function plainLine(text: string): string {
  // NFKC can make a text 18 times as long.
  if (text.length > MAX_GAME_SIZE / 18 || /^\w*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\uFE0F/g, '')
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The lines of a text but for its comments, which a reader may look through before it takes them. */
export class Lines {
  readonly #source: Iterator<TextLine>;
  #ahead: PlainLine[] = [];
  #taken = 0;

  constructor(text: string, from?: TextLine) {
    this.#source = linesOf(text, from);
  }

  /** The next line, which must exist. */
  get first(): PlainLine {
    return this.peek(0) as PlainLine;
  }

  peek(index: number): PlainLine | undefined {
    while (this.#ahead.length <= this.#taken + index) {
      const { done, value: line } = this.#source.next();
      if (done) return undefined;
      if (!isComment(line.text)) this.#ahead.push({ ...line, plain: plainLine(line.text) });
    }
    return this.#ahead[this.#taken + index];
  }

  take(count: number): PlainLine[] {
    const lines = this.#ahead.slice(this.#taken, this.#taken + count);
    this.#taken += count;
    if (this.#taken >= this.#ahead.length) [this.#ahead, this.#taken] = [[], 0];
    return lines;
  }
}
