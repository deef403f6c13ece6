import { BOARD_WORDS } from '../words/board.ts';
import { create } from './dom.ts';
import type { BoardView, Mark } from './view.ts';

/** One square's button. It keeps its disc's element, so that a change of colour is a turn. */
export class Square {
  readonly button = create('button', { type: 'button', tabindex: '-1' });
  readonly name: string;
  #disc?: HTMLElement;
  #markParts: HTMLElement[] = [];
  /** All that was last drawn, as text. */
  #drawn = '';

  constructor(name: string) {
    this.name = name;
  }

  /** A disc that changes colour starts to turn after `delay` milliseconds. */
  draw(view: BoardView, letter: 'X' | 'O' | '-', delay: number): void {
    const { name, button } = this;
    const { words = BOARD_WORDS.en } = view;
    const mark = view.marks?.[name];
    const legal = view.legal?.includes(name);
    const last = name === view.last;
    const label = [name, words[letter], legal && words.legal, last && words.last, mark?.spoken];
    const drawn = JSON.stringify([label, letter, mark]);
    if (drawn === this.#drawn) return;

    button.className = classes('square', { legal, last, tint: mark?.tint });
    button.setAttribute('aria-label', label.filter(Boolean).join(', '));
    button.setAttribute('aria-disabled', String(legal === false));
    this.#drawDisc(letter, delay);
    for (const part of this.#markParts) part.remove();
    this.#markParts = mark ? partsOf(mark) : [];
    button.append(...this.#markParts);
    this.#drawn = drawn;
  }

  #drawDisc(letter: string, delay: number): void {
    if (letter === '-') {
      this.#disc?.remove();
      this.#disc = undefined;
      return;
    }
    const placed = this.#drawn !== '';
    this.#disc ??= this.button.appendChild(create('span', { class: classes('disc', { placed }) }));
    this.#disc.style.setProperty('--delay', `${delay}ms`);
    this.#disc.classList.toggle('white', letter === 'O');
  }
}

function partsOf({ ring, label, note, best, tone, disc }: Mark): HTMLElement[] {
  const parts = ring ? [create('span', { class: `square-ring ${ring}` })] : [];
  if (label) {
    const looks = { best, black: disc === 'X', white: disc === 'O', ...(tone && { [tone]: true }) };
    const attributes = { class: classes('square-label', looks), 'aria-hidden': 'true' };
    parts.push(create('span', attributes, label, note ? create('small', {}, ` ${note}`) : ''));
  }
  return parts;
}

function classes(always: string, sometimes: Record<string, boolean | undefined>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(' ');
}
