import * as v from 'valibot';
import { checkArgument, GAME } from '../../arguments.ts';
import { Game, PASS } from '../../rules/index.ts';
import { splitTranscript } from '../../rules/transcript.ts';
import { DETAILS, type EXPECTED, type RECORD, RECORD_MOVES, type RESULT } from '../arguments.ts';

/** Where in its input a game or a fault lies. Lines and games count from 1, bytes from 0. */
export interface Place {
  /** The input's name; inside an archive, `archive.zip/file`. */
  readonly file?: string;
  readonly line?: number;
  readonly byte?: number;
  readonly game?: number;
  /** The move's number. Passes do not count. */
  readonly move?: number;
  /** The `id` of the game's row: text from a table, and any value from JSON. */
  readonly id?: unknown;
}

type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };

/** The result that a file states, which need not be the one on the board. */
export type RecordedResult = Frozen<v.InferOutput<typeof RESULT>>;

/** Who won a game. */
export type Winner = NonNullable<RecordedResult['winner']>;

/** The exact scores that a problem file gives for its position, for the side to move. */
export type ExpectedScores = Frozen<v.InferOutput<typeof EXPECTED>>;

/** What a file says about a game, apart from its moves. */
export type GameDetails = Frozen<v.InferOutput<typeof DETAILS>>;

export const NO_DETAILS: GameDetails = {
  black: null,
  white: null,
  date: null,
  event: null,
  result: null,
};

const DETAIL_KEYS = [...Object.keys(NO_DETAILS), 'xot', 'tags', 'expected'];

/** The details alone, of what may be a whole record. */
export function detailsOf(record: Partial<GameDetails>): Partial<GameDetails> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => DETAIL_KEYS.includes(key)));
}

/** One legal game, or one position, as plain data that survives JSON and `structuredClone`. */
export interface GameRecord extends Frozen<v.InferOutput<typeof RECORD>> {
  /** Where the record was read from. */
  readonly place?: Place;
}

/** The record's game, at its last position. */
export function toGame(record: Pick<GameRecord, 'start' | 'moves' | 'finalPass'>): Game {
  checkArgument('record', record, RECORD_MOVES);
  const game = Game.fromTranscript(record.moves, record.start);
  if (record.finalPass) game.play(PASS);
  return game;
}

/** A record's moves with its passes, so that the sides alternate. It needs no replay. */
export function turnsOf({ moves, passes }: GameRecord): string[] {
  const turns = splitTranscript(moves);
  for (const played of passes.toReversed()) turns.splice(played, 0, PASS);
  return turns;
}

/** Who has each turn, as GGF and SGF name the sides. */
export function letterOfTurn({ start }: GameRecord, turn: number): 'B' | 'W' {
  return start.endsWith('X') === (turn % 2 === 0) ? 'B' : 'W';
}

/** A game as a record, ready to be written. */
export function toRecord(game: Game, details: Partial<GameDetails> = {}): GameRecord {
  checkArgument('game', game, GAME);
  checkArgument('details', details, v.nullish(DETAILS));
  const passes: number[] = [];
  for (const [ply, { move }] of game.history.entries()) {
    if (move === PASS) passes.push(ply - passes.length);
  }
  return {
    size: game.size,
    start: game.start,
    moves: game.transcript,
    passes,
    ...(game.history.at(-1)?.move === PASS && { finalPass: true }),
    discs: game.discs,
    finished: game.isOver,
    ...NO_DETAILS,
    ...details,
  };
}

/** The year in a record's date, if it has one. */
export function yearOf({ date }: Pick<GameRecord, 'date'>): number | undefined {
  const year = date?.normalize('NFKC').match(/(?<!\d)(?:18|19|20)\d\d(?=\D|$|\d{4}$)/);
  return year ? Number(year[0]) : undefined;
}
