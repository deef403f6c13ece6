import { MAX_LEVEL, MIN_LEVEL } from '../engine/levels.ts';
import { mainLine } from '../formats/record/tree.ts';
import { MAX_RATING, MIN_RATING } from '../people/ratings.ts';
import type { GameController } from '../play/controller.ts';
import type { Limits } from '../player/types.ts';
import { WHITE } from '../rules/board.ts';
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
const VISITOR_AS_BLACK = { black: 'person', white: 'computer' } as const;
const VISITOR_AS_WHITE = { black: 'computer', white: 'person' } as const;

/** Fetched by a page's first game, so that a page of boards goes without. */
let play: typeof import('../play/index.ts') | undefined;

/**
 * A game against the computer. All those on a page share one engine, which loads when first needed.
 *
 * @tagname flipline-game
 * @attr {string} position - The first position. Default: the usual start.
 * @attr {string} moves - Moves that are already played.
 * @attr {number} size - Squares along a side: even, 4 to 26. Default: 8.
 * @attr {number} level - The computer's strength, 1 to 30. Default: 3.
 * @attr {number} rating - Plays as a person of this rating, 800 to 2200, in place of a level.
 * @attr {'black' | 'white'} color - The visitor's colour. Default: black.
 * @fires {CustomEvent<MoveDetail>} move - Either side has moved or passed.
 * @fires {CustomEvent<EndDetail>} end - A move has ended the game.
 */
export class FliplineGame extends FliplineElement {
  static readonly observedAttributes = ['position', 'moves', 'size', 'level', 'rating', 'color'];

  declare moves: string | null;
  declare size: number | null;
  declare level: number | null;
  declare rating: number | null;
  declare color: string | null;
  declare addEventListener: Listening<{ move: MoveDetail; end: EndDetail }>;
  declare removeEventListener: Listening<{ move: MoveDetail; end: EndDetail }>;

  readonly #undo = new Control(() => this.#carryOn(this.#controller?.undo()));
  readonly #newGame = new Control(() => this.start());
  readonly #retry = new Control(() => (this.#controller ? this.#carryOn() : this.restart()));
  readonly #progress = create('progress', { hidden: '' });
  protected readonly panel: Panel = new Panel(
    this,
    [this.#undo, this.#newGame, this.#retry],
    this.#progress,
  );
  /** Missing while an attribute is bad, or its code is on the way. */
  #controller?: GameController;
  #strength: Pick<Limits, 'level' | 'rating'> = {};
  #pendingReply?: AbortController;

  override connectedCallback(): void {
    if (this.#controller) this.#carryOn();
    super.connectedCallback();
  }

  disconnectedCallback(): void {
    this.#pendingReply?.abort();
  }

  protected override stop(): void {
    this.#pendingReply?.abort();
    this.#controller = undefined;
  }

  protected start(): void {
    const { start, tree } = readGivenGame(this);
    const level = readInteger(this, 'level', MIN_LEVEL, MAX_LEVEL) ?? DEFAULT_GAME_LEVEL;
    const rating = readInteger(this, 'rating', MIN_RATING, MAX_RATING);
    this.#strength = rating ? { rating } : { level };
    const isWhite = readColor(this) === WHITE;
    const seats = isWhite ? VISITOR_AS_WHITE : VISITOR_AS_BLACK;
    const moves = mainLine(tree).filter((move) => move !== PASS);
    if (play) this.#carryOn(new play.GameController({ seats, start, moves, dealt: moves.length }));
    else void this.#loadController(Game.fromTranscript(moves.join(''), start));
  }

  async #loadController(game: Game): Promise<void> {
    this.panel.show({ game, words: wordsFor(this) });
    this.#drawControls();
    try {
      play = await import('../play/index.ts');
      if (!this.#controller) this.restart();
    } catch (error) {
      this.#offerRetry(error);
    }
  }

  #offerRetry(error: unknown): void {
    this.#retry.button.hidden = false;
    this.panel.showError((error as Error).message);
  }

  /** Shows the game as it stands, and asks the computer for a move if it is its turn. */
  #carryOn(controller = this.#controller): void {
    this.#controller = controller;
    this.#pendingReply?.abort();
    this.panel.showError();
    if (!controller) return;
    if (controller.ending) this.#draw(controller);
    else if (controller.waitingFor === 'person') this.#draw(controller, 'yourMove');
    else if (this.isConnected) void this.#reply(controller);
  }

  async #reply(controller: GameController): Promise<void> {
    this.#pendingReply = new AbortController();
    const { signal } = this.#pendingReply;
    try {
      const { move } = await this.#choose(controller, signal);
      signal.throwIfAborted();
      this.#play(controller, move);
    } catch (error) {
      if (signal.aborted) return;
      this.#draw(controller);
      this.#offerRetry(error);
    }
  }

  async #choose(controller: GameController, signal: AbortSignal): Promise<{ move: string }> {
    const { game } = controller;
    this.#draw(controller, 'thinking');
    const { makePlayer, unhurried } = await import('./opponent.ts');
    const player = await makePlayer(game.size, this.#strength, (loaded, total) => {
      if (signal.aborted) return;
      if (this.#progress.hidden) this.#draw(controller, 'loading');
      if (total) this.#progress.value = loaded / total;
      else this.#progress.removeAttribute('value');
    });
    signal.throwIfAborted();
    this.#draw(controller, 'thinking');
    return unhurried(controller.choose(player, 0, signal), game);
  }

  #play(controller: GameController, move: string): void {
    const next = controller.play(move);
    this.#carryOn(next);
    // The events come last, since a listener may change an attribute and so start another game.
    const game = controller.game.clone();
    for (const ply of next.game.history.slice(game.history.length)) {
      game.play(ply.move);
      this.emit('move', { move: ply.move, position: game.position });
    }
    const { result, position, transcript: moves } = game;
    if (!result) return;
    const winner = next.ending?.winner ?? null;
    this.emit('end', { winner, score: result.score, position, moves } satisfies EndDetail);
  }

  #draw(controller: GameController, state?: 'yourMove' | 'thinking' | 'loading'): void {
    const words = { ...wordsFor(this), ...PLAY_WORDS[languageOf(this)] };
    const { game } = controller;
    const onMove =
      state === 'yourMove' ? (square: string): void => this.#play(controller, square) : undefined;
    this.panel.show({ game, words, state: state && words[state], banners: true, onMove });
    this.#drawControls(controller, state === 'loading');
  }

  #drawControls(controller?: GameController, isLoading = false): void {
    const words = PLAY_WORDS[languageOf(this)];
    const { moves = [], dealt = 0 } = controller?.save() ?? {};
    this.#undo.show(words.undo, controller?.canUndo ?? false);
    this.#newGame.show(words.newGame, moves.length > dealt);
    this.#retry.show(words.retry, true);
    if (this.#retry.button.matches(':focus')) this.panel.frame.focus();
    this.#retry.button.hidden = true;
    this.#progress.hidden = !isLoading;
    this.#progress.setAttribute('aria-label', words.loading);
  }
}
