import { colorName } from '../rules/color.ts';
import type { Game } from '../rules/game.ts';
import { PASS } from '../rules/square.ts';
import { adoptStyle, create } from '../widget/dom.ts';
import type { BoardView } from '../widget/view.ts';
import { BoardWidget } from '../widget/widget.ts';
import { describeTurn } from '../words/game.ts';
import type { Control } from './controls.ts';
import { ELEMENT_STYLE } from './style.ts';
import type { Words } from './words.ts';

interface PanelView {
  game: Game;
  words: Words;
  /** Beside the discs' counts. Default: whose turn it is, or the result. */
  state?: string;
  /** Read out after the last move. */
  comment?: string;
  /** Whether a pass and the result are also shown over the board. */
  banners?: boolean;
  marks?: BoardView['marks'];
  /** Left out while the visitor may not move. */
  onMove?: (square: string) => void;
}

/** What every element holds: a board, the score, some buttons, and a place for an error. */
export class Panel {
  readonly frame = create('div', { class: 'frame', tabindex: '-1' });
  readonly controls = create('div', { class: 'controls', part: 'controls' });
  readonly #error = create('p', { class: 'error', part: 'error', role: 'alert', hidden: '' });
  readonly #widget: BoardWidget;
  readonly #counts = {
    black: create('span', { class: 'count' }),
    white: create('span', { class: 'count' }),
  };
  readonly #state = create('span', { class: 'state' });
  readonly #spoken = create('p', { class: 'unseen', role: 'status' });

  constructor(host: HTMLElement, controls: readonly Control[], below: HTMLElement) {
    const board = create('div', { part: 'board' });
    const counts = Object.entries(this.#counts).flatMap(([side, count]) => [
      create('span', { class: `stone ${side}` }),
      count,
    ]);
    // Screen readers have the same in whole sentences.
    const score = create(
      'p',
      { class: 'score', part: 'score', 'aria-hidden': 'true' },
      ...counts,
      this.#state,
    );
    this.controls.append(...controls.map(({ button }) => button));
    this.frame.append(board, score, this.controls, below, this.#spoken);

    const root = host.attachShadow({ mode: 'open' });
    root.append(this.frame, this.#error);
    adoptStyle(root, ELEMENT_STYLE);
    this.#widget = new BoardWidget(board);
    layOutInTurn(board);
  }

  show({ game, words, state, comment, banners, marks, onMove }: PanelView): void {
    const { history, discs } = game;
    const last = history.findLast(({ move }) => move !== PASS);
    const passer = history.at(-1)?.move === PASS ? history.at(-1)?.color : undefined;
    const pass = passer && words.passed(words.side[colorName(passer)]);
    const turn = describeTurn(game, words);

    this.#widget.show({
      position: game.position,
      words: words.board,
      legal: onMove ? game.legalMoves() : [],
      last: last?.move,
      marks,
      banner: banners ? (game.isOver ? turn : pass) : undefined,
      onSelect: onMove,
    });
    this.#counts.black.textContent = String(discs.black);
    this.#counts.white.textContent = String(discs.white);
    this.#state.textContent = state ?? turn;
    const played = last && words.played(words.side[colorName(last.color)], last.move);
    const count = words.count(discs.black, discs.white);
    const spoken = [played, pass, count, turn, comment].filter(Boolean).join('. ');
    if (spoken !== this.#spoken.textContent) this.#spoken.textContent = spoken;
  }

  /** With no message, takes the last one away. */
  showError(message = ''): void {
    this.#error.hidden = !message;
    this.#error.textContent = message;
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Laying out fifty boards at once would freeze the page, so those out of sight take a frame each.
 * They must not wait until they are seen: a picture of the whole page would show them empty.
 */
function layOutInTurn({ style }: HTMLElement): void {
  style.setProperty('content-visibility', 'auto');
  lastTurn = lastTurn
    .then(() => new Promise(requestAnimationFrame))
    .then(() => style.removeProperty('content-visibility'));
}
