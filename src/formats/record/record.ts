import * as v from 'valibot';
import { checkArgument, GAME } from '../../arguments.ts';
import { Game, PASS } from '../../rules/index.ts';
import { DETAILS, RECORD_MOVES } from '../arguments.ts';
import type { GameTree } from './tree.ts';

/** Where in its input a game or a fault lies. Lines and games count from 1, bytes from 0. */
export interface Place {
  /** The input's name; inside an archive, `archive.zip/file`. */
  readonly file?: string;
  readonly line?: number;
  readonly byte?: number;
  readonly game?: number;
  /** The move's number. Passes do not count. */
  readonly move?: number;
}

/** Who won a game. */
export type Winner = 'black' | 'white' | 'draw';

/** The result that a file states, which need not be the one on the board. */
export interface RecordedResult {
  /** As the file spells it. */
  readonly text: string;
  readonly winner: Winner | null;
  /** Black's lead in discs, with empty squares for the winner and before any komi. */
  readonly score: number | null;
}

/** The exact scores that a problem file gives for its position, for the side to move. */
export interface ExpectedScores {
  readonly score: number;
  /** Best first. Empty if the file gives the score alone. */
  readonly moves: readonly { readonly move: string; readonly score: number }[];
}

/** What a file says about a game, apart from its moves. */
export interface GameDetails {
  /** The players' names. */
  readonly black: string | null;
  readonly white: string | null;
  /** As the file spells it. */
  readonly date: string | null;
  readonly event: string | null;
  readonly result: RecordedResult | null;
  /** Set if the first eight moves were dealt, not chosen. */
  readonly xot?: true;
  /** The file's other fields, such as `Site` and `BlackElo`, under their PGN names. */
  readonly tags?: Readonly<Record<string, string>>;
  readonly expected?: ExpectedScores;
  /** What the file held that a record does not, such as `komi`. */
  readonly omitted?: readonly string[];
}

export const NO_DETAILS: GameDetails = {
  black: null,
  white: null,
  date: null,
  event: null,
  result: null,
};

/** An XOT game begins with this many moves that its players did not choose. */
export const XOT_MOVES = 8;

const DETAIL_KEYS = [...Object.keys(NO_DETAILS), 'xot', 'tags', 'expected'];

/** The details alone, of what may be a whole record. */
export function detailsOf(record: Partial<GameDetails>): Partial<GameDetails> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => DETAIL_KEYS.includes(key)));
}

/** One legal game, or one position, as plain data that survives JSON and `structuredClone`. */
export interface GameRecord extends GameDetails {
  /** The number of squares along a side. */
  readonly size: number;
  /** The first position. */
  readonly start: string;
  /** A transcript without passes: `f5d6c3`. */
  readonly moves: string;
  /** For each pass, written or not, the number of moves before it. */
  readonly passes: readonly number[];
  /** Set if the record ends with a written pass, which hands over the turn. */
  readonly finalPass?: true;
  /** The discs on the last board. Empty squares are not added. */
  readonly discs: { readonly black: number; readonly white: number };
  /** Whether neither side can move on the last board. */
  readonly finished: boolean;
  /** The whole game, if it has comments or variations. Its main line is `moves`. */
  readonly tree?: GameTree;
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
  const turns: string[] = moves.match(/[a-z]\d+/g) ?? [];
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
