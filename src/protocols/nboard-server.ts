import { FliplineError } from '../error.ts';
import { parseGgf } from '../formats/codecs/ggf.ts';
import { toGame } from '../formats/record/record.ts';
import { type Limits, MAX_LEVEL, type ScoredMove } from '../player/index.ts';
import { BLACK, Game, opponent, PASS, parseTranscript, quote } from '../rules/index.ts';
import { chooseOrHurry, type Findings, searchOrHurry } from './hurry.ts';
import { checkLength } from './lines.ts';
import { type Clocks, charge, readClocks } from './nboard-clock.ts';
import { ProtocolError, type ServerOptions, type Session } from './session.ts';

const NAME = 'flipline';
/** Version 1 of the protocol sent a move with no command before it. */
const BARE_MOVE = /^(?:[a-h][1-8]|pa)(?:\/|$)/i;

interface NboardOptions extends ServerOptions {
  /** Adds a game to the user's book, if there is one. */
  learn?(game: Game, limits: Limits): Promise<void>;
}

type Handler = (argument: string, hurry: AbortSignal) => void | Promise<void>;

/** The engine's side of the NBoard protocol, version 2. */
export class NboardSession implements Session {
  readonly patience = 1000;
  readonly #options: NboardOptions;
  #limits: Limits;
  #game = new Game();
  #clocks: Clocks = readClocks('');

  readonly #handlers = new Map<string, Handler>([
    ['set depth', (depth) => this.#setDepth(depth)],
    ['set game', (ggf) => this.#setGame(ggf)],
    ['move', (move) => this.#move(move)],
    ['go', (_, hurry) => this.#go(hurry)],
    ['hint', (count, hurry) => this.#hint(count, hurry)],
    ['analyze', (_, hurry) => this.#analyze(hurry)],
    ['ping', (number) => this.#send(`pong ${number}`.trim())],
    ['learn', () => this.#learn()],
  ]);

  constructor(options: NboardOptions) {
    this.#options = options;
    this.#limits = options.limits;
  }

  ends(line: string): boolean {
    return parseLine(line).command === 'quit';
  }

  interrupts(line: string): boolean {
    return parseLine(line).command === 'ping';
  }

  async run(line: string, hurry: AbortSignal): Promise<void> {
    const { command, argument } = parseLine(line);
    try {
      checkLength(line);
      // The protocol asks an engine to ignore what it does not know.
      await this.#handlers.get(command)?.(argument, hurry);
    } catch (error) {
      if (hurry.aborted && error === hurry.reason) this.#send('status');
      else if (error instanceof FliplineError) this.#send(`status Error: ${error.message}`);
      else throw error;
    }
  }

  #setDepth(text: string): void {
    const depth = parseCount(text, 'depth');
    const { rating, level: fixedLevel, depth: fixedDepth, time } = this.#options.limits;
    if ((rating ?? fixedLevel ?? fixedDepth) === undefined) {
      this.#limits = { level: Math.min(depth, MAX_LEVEL), depth: Math.min(depth, MAX_LEVEL), time };
    }
    this.#send(`set myname ${NAME}${rating ?? this.#limits.depth ?? this.#limits.level}`);
  }

  /** On a large board so many plies would take for ever, so `set depth` sets the level alone. */
  get #searchLimits(): Limits {
    if (this.#game.size <= 8) return this.#limits;
    return { ...this.#limits, depth: this.#options.limits.depth };
  }

  async #setGame(ggf: string): Promise<void> {
    const game = toGame(parseGgf(ggf));
    await this.#options.checkSize?.(game.size);
    this.#game = game;
    this.#clocks = readClocks(ggf);
  }

  #move(text: string): void {
    const moves = parseTranscript(text.split(/[/\s]/, 1)[0], this.#game.size);
    if (moves.length !== 1) throw new ProtocolError(`${quote(text)} is not one move`);
    if (moves[0] === PASS && this.#game.isOver) return;
    this.#game.play(moves[0]);
    charge(this.#clocks, opponent(this.#game.turn), text);
  }

  async #go(hurry: AbortSignal): Promise<void> {
    const game = this.#game;
    if (game.isOver) return this.#send('=== PA');
    this.#send('status Thinking');
    const choice = await chooseOrHurry(this.#options.player, game, hurry, {
      ...this.#searchLimits,
      clock: this.#clocks[game.turn],
      onProgress: (progress) => this.#report(progress),
    });
    this.#report({ ...choice, moves: [choice] });
    const { move, score, seconds } = choice;
    this.#send(`=== ${spell(move)}/${score.toFixed(2)}/${seconds.toFixed(3)}`);
  }

  async #hint(count: string, hurry: AbortSignal): Promise<void> {
    const moves = parseCount(count || '1', 'number of hints');
    this.#send('status Analyzing');
    const findings = await searchOrHurry(
      (options) => this.#options.player.analyze(this.#game, { ...options, moves }),
      hurry,
      { ...this.#searchLimits, onProgress: (progress) => this.#report(progress) },
    );
    this.#report(findings);
    this.#send('status');
  }

  /** Scores each position from the last to the first, for Black, which is how NBoard graphs it. */
  async #analyze(signal: AbortSignal): Promise<void> {
    const game = this.#game.clone();
    const last = game.history.length;
    this.#send('status Analyzing');
    do {
      const keepTable = game.history.length < last;
      const options = { ...this.#searchLimits, moves: 1, keepTable, signal };
      const [best] = (await this.#options.player.analyze(game, options)).moves;
      const score = game.result?.score ?? (game.turn === BLACK ? best.score : -best.score);
      this.#send(`analysis ${game.history.length} ${score.toFixed(2)}`);
    } while (game.undo());
    this.#send('status');
  }

  /** A `ping` does not cut this short, since NBoard sends one as soon as the user moves on. */
  async #learn(): Promise<void> {
    if (this.#options.learn) {
      this.#send('status Learning');
      await this.#options.learn(this.#game, this.#limits);
    }
    this.#send('learned');
  }

  #report({ moves, nodes, seconds }: Findings): void {
    for (const move of moves) this.#send(makeEvaluation(move));
    this.#send(`nodestats ${nodes} ${seconds.toFixed(3)}`);
  }

  #send(line: string): void {
    this.#options.write(`${line}\n`);
  }
}

function parseLine(line: string): { command: string; argument: string } {
  const text = line.trim();
  if (BARE_MOVE.test(text)) return { command: 'move', argument: text };
  const [command = ''] = /^(?:set\s+)?\S+/i.exec(text) ?? [];
  return {
    command: command.toLowerCase().replace(/\s+/, ' '),
    argument: text.slice(command.length).trim(),
  };
}

function parseCount(text: string, what: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new ProtocolError(`the ${what} must be a whole number above 0, not ${quote(text)}`);
}

function spell(move: string): string {
  return move === PASS ? 'PA' : move.toUpperCase();
}

function makeEvaluation({ pv, score, kind, depth }: ScoredMove): string {
  const source = kind === 'book' ? 'book' : 'search';
  const reach = kind === 'exact' ? '100%' : depth;
  return `${source} ${pv.map(spell).join('-')} ${score.toFixed(2)} 0 ${reach}`;
}
