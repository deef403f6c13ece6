import * as v from 'valibot';
import { checkArgument, FUNCTION, TEXT, withMethods } from '../arguments.ts';
import { makePosition, parsePosition } from '../rules/position.ts';
import { columnName, makeSquare, parseSquare } from '../rules/square.ts';
import { invertSymmetry, SYMMETRIES, type Symmetry, transformSquare } from '../rules/symmetry.ts';
import { BOARD_WORDS } from '../words/board.ts';
import { adoptStyle, create } from './dom.ts';
import { squareAfterKey } from './keys.ts';
import { Square } from './square.ts';
import { BOARD_STYLE } from './style.ts';
import type { BoardView } from './view.ts';

const FLIP_DELAY_PER_SQUARE_MS = 45;

const VIEW = v.object({
  position: TEXT,
  symmetry: v.optional(v.picklist(SYMMETRIES, 'a whole number from 0 to 7')),
  legal: v.optional(v.array(TEXT)),
  last: v.optional(TEXT),
  marks: v.optional(v.object({})),
  banner: v.optional(TEXT),
  onSelect: v.nullish(FUNCTION),
  onIllegal: v.nullish(FUNCTION),
});

/** Draws a position and reports the square chosen. It knows no rules and no framework. */
export class BoardWidget {
  readonly #element: HTMLElement;
  readonly #grid = create('div', { class: 'board-grid', role: 'grid' });
  #view: BoardView = { position: '' };
  #size = 0;
  #symmetry: Symmetry = 0;
  #squares: Square[] = [];
  #banner?: HTMLElement;
  /** The one square that Tab reaches. */
  #focused = 0;
  #keyBefore = '';

  /** Takes over an empty element, which is in a document or a shadow root. */
  constructor(element: HTMLElement) {
    checkArgument('element', element, withMethods('an element', 'getRootNode'));
    const root = element.getRootNode();
    // `instanceof` would fail for a shadow root in a frame.
    adoptStyle(
      'adoptedStyleSheets' in root ? (root as ShadowRoot) : element.ownerDocument,
      BOARD_STYLE,
    );
    element.classList.add('flipline');
    this.#element = element;
    this.#grid.addEventListener('click', (event) => this.#choose(event));
    this.#grid.addEventListener('keydown', (event) => this.#moveFocus(event));
    this.#grid.addEventListener('focusin', (event) => this.#setTabStop(this.#indexOf(event)));
    this.#grid.addEventListener('mousedown', leaveArrowKeysToPage);
  }

  /** Shows a view in place of the last. Only the squares that differ are touched. */
  show(view: BoardView): void {
    checkArgument('view', view, VIEW);
    const [cells, turn] = makePosition(parsePosition(view.position)).split(' ');
    const size = Math.sqrt(cells.length);
    const { symmetry = 0 } = view;
    if (size !== this.#size || symmetry !== this.#symmetry) this.#build(size, symmetry);
    this.#element.dataset.turn = turn;
    this.#grid.setAttribute('aria-label', (view.words ?? BOARD_WORDS.en).board);

    const origin = parseSquare(view.last ?? '', size);
    for (const [index, square] of this.#squares.entries()) {
      const delay = distance(index, origin ?? index, size) * FLIP_DELAY_PER_SQUARE_MS;
      square.draw(view, cells[index] as 'X' | 'O' | '-', delay);
    }
    if (view.banner !== this.#view.banner || view.position !== this.#view.position) {
      this.#banner?.remove();
      this.#banner = view.banner ? this.#element.appendChild(makeBanner(view.banner)) : undefined;
    }
    this.#view = view;
  }

  #build(size: number, symmetry: Symmetry): void {
    const squareAt = (x: number, y: number): number =>
      transformSquare(y * size + x, invertSymmetry(symmetry), size);
    const letter = (square: number): string => columnName(square % size);
    const digit = (square: number): string => String(Math.floor(square / size) + 1);
    const [across, down] =
      letter(squareAt(0, 0)) === letter(squareAt(1, 0)) ? [digit, letter] : [letter, digit];
    const range = Array.from({ length: size }, (_, index) => index);
    const isStar = (line: number): boolean => size > 4 && (line === 2 || line === size - 2);
    const cell = (x: number, y: number): HTMLElement =>
      create(
        'div',
        { class: isStar(x) && isStar(y) ? 'board-cell star' : 'board-cell', role: 'gridcell' },
        this.#squares[squareAt(x, y)].button,
      );
    const row = (y: number): HTMLElement =>
      create('div', { class: 'board-row', role: 'row' }, ...range.map((x) => cell(x, y)));
    const edge = (name: string, label: (line: number) => string): HTMLElement =>
      create(
        'div',
        { class: name, 'aria-hidden': 'true' },
        ...range.map((line) => create('span', {}, label(line))),
      );

    this.#size = size;
    this.#symmetry = symmetry;
    this.#squares = Array.from({ length: size ** 2 }, (_, i) => new Square(makeSquare(i, size)));
    this.#grid.replaceChildren(...range.map(row));
    this.#element.style.setProperty('--size', String(size));
    this.#element.replaceChildren(
      edge('board-columns', (x) => across(squareAt(x, 0))),
      edge('board-rows', (y) => down(squareAt(0, y))),
      this.#grid,
    );
    this.#focused = (size + 1) * (size / 2 - 1);
    this.#setTabStop(this.#focused);
  }

  /** -1 for an event on the lines between the squares. */
  #indexOf({ target }: Event): number {
    return this.#squares.findIndex(({ button }) => button.contains(target as Node));
  }

  #choose(event: Event): void {
    const name = this.#squares[this.#indexOf(event)]?.name;
    if (!name) return;
    const { legal, onSelect, onIllegal } = this.#view;
    (!legal || legal.includes(name) ? onSelect : onIllegal)?.(name);
  }

  #moveFocus(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // An arrow moves across the screen, but a letter or a digit names a line of the board.
    const symmetry = event.key.length > 1 ? this.#symmetry : 0;
    const from = transformSquare(this.#focused, symmetry, this.#size);
    const next = squareAfterKey(event.key, this.#keyBefore, from, this.#size);
    this.#keyBefore = event.key;
    if (next === undefined) return;
    event.preventDefault();
    this.#squares[transformSquare(next, invertSymmetry(symmetry), this.#size)].button.focus();
  }

  #setTabStop(index: number): void {
    this.#squares[this.#focused].button.tabIndex = -1;
    this.#squares[index].button.tabIndex = 0;
    this.#focused = index;
  }
}

/** A click must not put the focus on the board, where the arrow keys would stop stepping through moves. */
function leaveArrowKeysToPage(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

function makeBanner(text: string): HTMLElement {
  return create('div', { class: 'board-banner', 'aria-hidden': 'true' }, text);
}

function distance(from: number, to: number, size: number): number {
  const across = (from % size) - (to % size);
  const down = Math.floor(from / size) - Math.floor(to / size);
  return Math.max(Math.abs(across), Math.abs(down));
}
