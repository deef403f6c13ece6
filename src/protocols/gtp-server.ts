import { FliplineError } from '../error.ts';
import {
  BLACK,
  type Color,
  colorName,
  Game,
  isBoardSize,
  PASS,
  parseSquare,
  RulesError,
  WHITE,
} from '../rules/index.ts';
import { GtpClock } from './gtp-clock.ts';
import { chooseOrHurry } from './hurry.ts';
import { checkLength } from './lines.ts';
import { ProtocolError, type ServerOptions, type Session } from './session.ts';

export interface GtpOptions extends ServerOptions {
  version: string;
  /** The board as text, with no empty line. */
  draw(game: Game): string;
  /** The first game of a file, if it has one. */
  load(path: string): Promise<Game | undefined>;
}

/** Carries out a command. A string that it returns is the answer. */
type Handler = (words: string[], hurry: AbortSignal) => unknown;

const GAME = 'Othello';
const COLORS = new Map<string, Color>([
  ['b', BLACK],
  ['black', BLACK],
  ['w', WHITE],
  ['white', WHITE],
]);

/** The engine's side of GTP, version 2. Its error texts are those of the specification. */
export class GtpSession implements Session {
  readonly #options: GtpOptions;
  #game = new Game();
  /** The history's length before each move that `undo` can take back, with its implied pass. */
  #marks: number[] = [];
  #newClock = (): GtpClock => new GtpClock();
  #clocks = new Map<Color, GtpClock>();

  readonly #handlers: Map<string, Handler> = new Map<string, Handler>([
    ['protocol_version', () => '2'],
    ['name', () => 'flipline'],
    ['version', () => this.#options.version],
    ['known_command', ([name]) => `${this.#handlers.has(name)}`],
    ['list_commands', () => [...this.#handlers.keys()].join('\n')],
    ['quit', () => {}],
    ['list_games', () => GAME],
    ['set_game', (words) => need(/^(othello|reversi)$/i.test(words.join()), 'unsupported game')],
    ['boardsize', ([size]) => this.#setSize(parseNumber(size))],
    ['clear_board', () => this.#start(new Game(this.#game.size))],
    ['komi', ([komi]) => parseSigned(komi)],
    ['play', ([color, move]) => this.#play(parseColor(color), parseMove(move))],
    ['genmove', ([color], hurry) => this.#genmove(parseColor(color), hurry)],
    ['reg_genmove', ([color], hurry) => this.#choose(parseColor(color), hurry)],
    ['undo', () => this.#undo()],
    ['loadsgf', ([path, before]) => this.#load(path, before)],
    ['time_settings', (words) => this.#setTime(words)],
    ['time_left', (words) => this.#setTimeLeft(words)],
    ['showboard', () => `\n${this.#options.draw(this.#game)}`],
    ['final_score', () => this.#finalScore()],
    ['gogui-rules_game_id', () => GAME],
    ['gogui-rules_board_size', () => `${this.#game.size}`],
    ['gogui-rules_board', () => makeGoguiBoard(this.#game)],
    ['gogui-rules_legal_moves', () => this.#game.legalMoves().map(makeGoguiMove).join(' ')],
    ['gogui-rules_side_to_move', () => colorName(this.#game.turn)],
    ['gogui-rules_final_result', () => (this.#game.isOver ? this.#finalScore() : 'unknown')],
  ]);

  constructor(options: GtpOptions) {
    this.#options = options;
  }

  ends(line: string): boolean {
    return parseLine(line)?.name === 'quit';
  }

  interrupts(): boolean {
    return false;
  }

  async run(line: string, hurry: AbortSignal): Promise<void> {
    const command = parseLine(line);
    if (!command) return;
    try {
      checkLength(line);
      const handler = this.#handlers.get(command.name);
      need(handler, 'unknown command');
      const answer = await handler(command.words, hurry);
      this.#options.write(`=${command.id} ${typeof answer === 'string' ? answer : ''}\n\n`);
    } catch (error) {
      if (!(error instanceof FliplineError)) throw error;
      const text = error instanceof RulesError ? 'illegal move' : error.message;
      this.#options.write(`?${command.id} ${text}\n\n`);
    }
  }

  async #setSize(size: number): Promise<void> {
    need(isBoardSize(size), 'unacceptable size');
    await this.#options.checkSize?.(size).catch((error: Error) => {
      throw new ProtocolError(`unacceptable size: ${error.message}`);
    });
    this.#start(new Game(size));
  }

  #start(game: Game): void {
    this.#game = game;
    this.#marks = [...game.history.keys()];
    this.#clocks.clear();
  }

  /** Whether this side places the next disc, after the other's pass if that is forced. */
  #movesNext(color: Color): boolean {
    return this.#game.board.canPlay(color) && (this.#game.turn === color || this.#game.mustPass);
  }

  #play(color: Color, move: string): void {
    const game = this.#game;
    const mark = game.history.length;
    need(move === PASS ? !game.board.canPlay(color) : this.#movesNext(color), 'illegal move');
    // Controllers that know only Go send passes after the end, and these leave no trace.
    if (move !== PASS || (game.mustPass && game.turn === color)) game.play(move);
    this.#marks.push(mark);
  }

  async #choose(color: Color, hurry: AbortSignal): Promise<string> {
    if (!this.#game.board.canPlay(color)) return PASS;
    need(this.#movesNext(color), `it is not ${colorName(color)}'s turn`);
    const game = this.#game.clone();
    if (game.mustPass) game.play(PASS);

    const { player, limits } = this.#options;
    const { clock, time: allowed } = this.#clockOf(color).allow(game.empties, game.size);
    const time = allowed === undefined ? limits.time : Math.min(allowed, limits.time ?? Infinity);
    return (await chooseOrHurry(player, game, hurry, { ...limits, time, clock })).move;
  }

  async #genmove(color: Color, hurry: AbortSignal): Promise<string> {
    const began = performance.now();
    const move = await this.#choose(color, hurry);
    this.#play(color, move);
    this.#clockOf(color).charge((performance.now() - began) / 1000);
    return move;
  }

  #undo(): void {
    const mark = this.#marks.pop();
    need(mark !== undefined, 'cannot undo');
    while (this.#game.history.length > mark) this.#game.undo();
  }

  async #load(path: string | undefined, before: string | undefined): Promise<void> {
    need(path, 'syntax error');
    const plies = before === undefined ? Infinity : Math.max(0, parseNumber(before) - 1);
    const game = await this.#options.load(path).catch(() => undefined);
    need(game, 'cannot load file');
    await this.#options.checkSize?.(game.size);
    while (game.history.length > plies) game.undo();
    this.#start(game);
  }

  #clockOf(color: Color): GtpClock {
    const clock = this.#clocks.get(color) ?? this.#newClock();
    this.#clocks.set(color, clock);
    return clock;
  }

  #setTime(words: string[]): void {
    const [main, seconds, moves] = [words[0], words[1], words[2]].map(parseNumber);
    this.#newClock = () => new GtpClock(main, { seconds, moves });
    this.#clocks.clear();
  }

  #setTimeLeft([color, seconds, moves]: string[]): void {
    // A controller that lets a side play on after its time is up counts below zero.
    const left = { seconds: Math.max(0, parseSigned(seconds)), moves: parseNumber(moves) };
    this.#clockOf(parseColor(color)).left = left;
  }

  #finalScore(): string {
    const { result } = this.#game;
    need(result, 'cannot score');
    if (result.winner === null) return '0';
    return `${result.winner === BLACK ? 'B' : 'W'}+${Math.abs(result.score)}`;
  }
}

function need(condition: unknown, error: string): asserts condition {
  if (!condition) throw new ProtocolError(error);
}

/** A line's parts, or `undefined` if it is blank or a comment, which gets no answer. */
function parseLine(line: string): { id: string; name: string; words: string[] } | undefined {
  const [text] = line.replace(/[^\P{Cc}\t]/gu, '').split('#', 1);
  const words = text.trim().split(/\s+/);
  if (words[0] === '') return undefined;
  const id = /^\d+$/.test(words[0]) ? words.shift() : undefined;
  return { id: id ?? '', name: words.shift()?.toLowerCase() ?? '', words };
}

function parseColor(word = ''): Color {
  const color = COLORS.get(word.toLowerCase());
  need(color, 'syntax error');
  return color;
}

function parseMove(word = ''): string {
  const move = word.toLowerCase();
  need(move === PASS || parseSquare(move, 26) !== undefined, 'syntax error');
  return move;
}

function parseSigned(word = ''): number {
  need(/^[-+]?(\d{1,12}(\.\d*)?|\.\d+)(e[-+]?\d)?$/i.test(word), 'syntax error');
  return Number(word);
}

function parseNumber(word?: string): number {
  const number = parseSigned(word);
  need(number >= 0, 'syntax error');
  return number;
}

/** GoGui counts rows from the bottom, and takes every `X`, `O` and `.` in the answer for a square. */
function makeGoguiBoard({ position, size }: Game): string {
  const squares = position.replaceAll('-', '.');
  const rows = Array.from({ length: size }, (_, y) => squares.slice(y * size, (y + 1) * size));
  return rows.reverse().join('\n');
}

/** GoGui looks for squares in upper case, and for `pass` in lower. */
function makeGoguiMove(move: string): string {
  return move === PASS ? PASS : move.toUpperCase();
}
