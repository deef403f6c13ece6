import { FliplineError } from '../error.ts';
import { type Ply, RulesError } from '../rules/index.ts';
import type { GameRecord, Place } from './record/record.ts';

/** What a `FormatError` is about. */
export type FormatErrorCode =
  /** The input could not be opened or unzipped. */
  | 'unreadable'
  /** It is empty, or in no format that is known here. */
  | 'unknown-format'
  | 'too-large'
  /** It breaks the rules of its format, or is cut off. */
  | 'syntax'
  | 'bad-position'
  | 'illegal-move'
  /** Another game, or Reversi under other rules. */
  | 'variant'
  | 'link-without-moves';

/** An input, or one game in it, that cannot be read. The message is the place and the reason. */
export class FormatError extends FliplineError<FormatErrorCode> {
  override readonly name = 'FormatError';
  readonly reason: string;
  readonly place: Place;
  /** For an `illegal-move`, the move and the side that it was tried for. */
  declare readonly ply?: Ply;

  constructor(code: FormatErrorCode, reason: string, place: Place = {}, ply?: Ply) {
    super(code, withPlace(place, reason));
    if (ply) this.ply = ply;
    this.reason = reason;
    this.place = place;
  }
}

/** What was read, but may not be as its author meant. */
export interface Warning {
  readonly code: /** Words above, between or below the games were not read. */
    | 'text-passed-over'
    /** Lines that are legal as one game were read as a game each. */
    | 'ambiguous-lines'
    | 'not-utf8'
    /** A file of a folder or a zip is in no known format. */
    | 'skipped-file'
    /** WTHOR games came without their name tables. */
    | 'no-names'
    | 'unclear-result'
    | 'illegal-variation'
    | 'repeated-tag'
    /** A game starts at a board that was edited, without the moves before it. */
    | 'edited-board';
  readonly place: Place;
}

export type Warn = (code: Warning['code'], place: Place, message: string) => void;

/** What reading yields for each game: its record, or the error in its place. */
export type Entry = GameRecord | FormatError;
export type Entries = Iterable<Entry> | AsyncIterable<Entry>;

/** `games.pgn, line 40, game 3, move 21: ` and then the text. */
export function withPlace(place: Place | undefined, text: string): string {
  const parts = place?.file ? [place.file] : [];
  for (const unit of ['line', 'byte', 'game', 'move'] as const) {
    if (place?.[unit] !== undefined) parts.push(`${unit} ${place[unit]}`);
  }
  return parts.length > 0 ? `${parts.join(', ')}: ${text}` : text;
}

/** Reads one game. A fault in it is returned with its place, so that the next game is still read. */
export function attempt(place: Place, read: () => GameRecord): Entry {
  try {
    return Object.assign(read(), { place });
  } catch (error) {
    return toFormatError(error, place);
  }
}

/** Runs a reader outside any file, and throws its fault as a `FormatError`. */
export function orThrow<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw toFormatError(error, {});
  }
}

/** A reader's fault at its place. Any other error is thrown on. */
export function toFormatError(error: unknown, place: Place): FormatError {
  if (error instanceof FormatError) {
    return new FormatError(error.code, error.reason, { ...place, ...error.place }, error.ply);
  }
  if (!(error instanceof RulesError)) throw error;
  if (error.code === 'bad-position') return new FormatError(error.code, error.message, place);
  const [prefix = '', move] = /^move (\d+): /.exec(error.message) ?? [];
  const reason = error.message.slice(prefix.length);
  return new FormatError('syntax', reason, move ? { ...place, move: Number(move) } : place);
}

export function unplayedVariant(name: string): FormatError {
  return new FormatError('variant', `this is ${name}, a variant that flipline does not play`);
}
