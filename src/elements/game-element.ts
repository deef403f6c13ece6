import { MAX_LEVEL, MIN_LEVEL } from '../engine/levels.ts';
import { mainLine } from '../formats/record/tree.ts';
import { BLACK, type Color } from '../rules/board.ts';
import { colorName } from '../rules/color.ts';
import { Game } from '../rules/game.ts';
import { PASS } from '../rules/square.ts';
import { create } from '../widget/dom.ts';
import { PLAY_WORDS } from '../words/play.ts';
import { readColor, readGivenGame, readInteger } from './attributes.ts';
import { FliplineElement, type Listening, type MoveDetail } from './base.ts';
import { Control } from './controls.ts';
import { Panel } from './panel.ts';
import { languageOf, wordsFor } from './words.ts';

/** The `detail` of an `end` event. */
export interface EndDetail {
  /** `null` for a draw. */
  winner: 'black' | 'white' | null;
  /** Black's margin in discs, with the empty squares given to the winner. */
  score: number;
  position: string;
  /** The whole game, as a transcript. */
  moves: string;
}

const DEFAULT_GAME_LEVEL = 3;
/** A reply waits until the discs have turned, or a pass has been read. */
const REPLY_MS = 500;
const REPLY_AFTER_PASS_MS = 1400;

/** The sizes of board for which the engine has all its files. */
const loadedSizes = new Set<number>();

/**
 * A game against the computer. All those on a page share one engine, which loads when first needed.
 *
 * @tagname flipline-game
 * @attr {string} position - The first position. Default: the usual start.
 * @attr {string} moves - Moves that are already played.
 * @attr {number} size - Squares along a side: even, 4 to 26. Default: 8.
 * @attr {number} level - The computer's strength, 1 to 30. Default: 3.
 * @attr {'black' | 'white'} color - The visitor's colour. Default: black.
 * @fires {CustomEvent<MoveDetail>} move - Either side has moved or passed.
 * @fires {CustomEvent<EndDetail>} end - A move has ended the game.
 */
export class FliplineGame extends FliplineElement {
  static readonly observedAttributes = ['position', 'moves', 'size', 'level', 'color'];

  declare addEventListener: Listening<{ move: MoveDetail; end: EndDetail }>;
  declare removeEventListener: Listening<{ move: MoveDetail; end: EndDetail }>;

  readonly #undo = new Control(() => this.#takeBack());
  readonly #newGame = new Control(() => this.start());
  readonly #retry = new Control(() => this.#carryOn());
  readonly #progress = create('progress', { hidden: '' });
  protected readonly panel: Panel = new Panel(
    this,
    [this.#undo, this.#newGame, this.#retry],
    this.#progress,
  );
  /** Missing while an attribute is bad. */
  #game?: Game;
  /** The turns that the attributes give, which cannot be taken back. */
  #givenTurns = 0;
  #visitor: Color = BLACK;
  #level = DEFAULT_GAME_LEVEL;
  #pendingReply?: AbortController;

  override connectedCallback(): void {
    if (this.#game) this.#carryOn();
    super.connectedCallback();
  }

  disconnectedCallback(): void {
    this.#pendingReply?.abort();
  }

  protected override stop(): void {
    this.#pendingReply?.abort();
    this.#game = undefined;
  }

  protected start(): void {
    const { start, tree } = readGivenGame(this);
    this.#level = readInteger(this, 'level', MIN_LEVEL, MAX_LEVEL) ?? DEFAULT_GAME_LEVEL;
    this.#visitor = readColor(this) ?? BLACK;
    this.#game = new Game(start);
    for (const move of mainLine(tree)) this.#game.play(move);
    if (this.#game.mustPass) this.#game.play(PASS);
    this.#givenTurns = this.#game.history.length;
    this.#carryOn();
  }

  /** Shows the game as it stands, and asks the computer for a move if it is its turn. */
  #carryOn(): void {
    this.#pendingReply?.abort();
    this.panel.showError();
    const game = this.#game;
    if (!game) return;
    if (game.isOver) this.#draw(game);
    else if (game.turn === this.#visitor) this.#draw(game, 'yourMove');
    else if (this.isConnected) void this.#reply(game);
  }

  async #reply(game: Game): Promise<void> {
    this.#pendingReply = new AbortController();
    const { signal } = this.#pendingReply;
    const delay = game.history.at(-1)?.move === PASS ? REPLY_AFTER_PASS_MS : REPLY_MS;
    const pause = new Promise((resolve) => setTimeout(resolve, delay));
    this.#progress.removeAttribute('value');
    this.#draw(game, loadedSizes.has(game.size) ? 'thinking' : 'loading');
    try {
      const { loadEngine, chooseMove } = await import('./opponent.ts');
      if (!loadedSizes.has(game.size)) {
        await loadEngine(game.size, (loaded, total) => this.#showDownload(loaded, total));
        loadedSizes.add(game.size);
      }
      signal.throwIfAborted();
      this.#draw(game, 'thinking');
      const move = await chooseMove(game.clone(), this.#level, signal);
      await pause;
      signal.throwIfAborted();
      this.#play(game, move);
    } catch (error) {
      if (signal.aborted) return;
      this.#draw(game);
      this.#retry.button.hidden = false;
      this.panel.showError((error as Error).message);
    }
  }

  #showDownload(loaded: number, total: number | undefined): void {
    if (total) this.#progress.value = loaded / total;
    else this.#progress.removeAttribute('value');
  }

  #play(game: Game, move: string): void {
    game.play(move);
    const events: [string, object][] = [['move', { move, position: game.position }]];
    if (game.mustPass) {
      game.play(PASS);
      events.push(['move', { move: PASS, position: game.position }]);
    }
    const { result, position, transcript: moves } = game;
    if (result) {
      const winner = result.winner && colorName(result.winner);
      events.push(['end', { winner, score: result.score, position, moves } satisfies EndDetail]);
    }
    this.#carryOn();
    // Last of all, since a listener may change an attribute and so start another game.
    for (const [type, detail] of events) this.emit(type, detail);
  }

  /** The index in the history of the visitor's last move, or -1 if there is none to take back. */
  #lastOwnTurn({ history }: Game): number {
    return history.findLastIndex(
      ({ color, move }, turn) =>
        turn >= this.#givenTurns && color === this.#visitor && move !== PASS,
    );
  }

  #takeBack(): void {
    const game = this.#game as Game;
    for (const turn = this.#lastOwnTurn(game); game.history.length > turn; ) game.undo();
    this.#carryOn();
  }

  #draw(game: Game, state?: 'yourMove' | 'thinking' | 'loading'): void {
    const words = { ...wordsFor(this), ...PLAY_WORDS[languageOf(this)] };
    const onMove =
      state === 'yourMove' ? (square: string): void => this.#play(game, square) : undefined;
    this.panel.show({ game, words, state: state && words[state], banners: true, onMove });
    this.#undo.show(words.undo, this.#lastOwnTurn(game) >= 0);
    this.#newGame.show(words.newGame, game.history.length > this.#givenTurns);
    this.#retry.show(words.retry, true);
    if (this.#retry.button.matches(':focus')) this.panel.frame.focus();
    this.#retry.button.hidden = true;
    this.#progress.hidden = state !== 'loading';
    this.#progress.setAttribute('aria-label', words.loading);
  }
}
