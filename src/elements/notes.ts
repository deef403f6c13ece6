import type { GameTree, MoveNode, MovePath } from '../formats/record/tree.ts';
import { PASS } from '../rules/square.ts';
import { create } from '../widget/dom.ts';
import type { Words } from './words.ts';

/** A move as a link in a list that runs back to the start, so that no path is stored whole. */
interface Step {
  readonly move: string;
  /** Passes are not counted. */
  readonly number: number;
  readonly before?: Step;
}

/** A game's moves as text, with its comments and variations. A click on a move goes there. */
export class Notes {
  readonly element = create('div', { class: 'notes', part: 'notes', role: 'group', tabindex: '0' });
  readonly #buttons = new Map<GameTree, HTMLElement>();
  readonly #onGo: (path: MovePath) => void;
  #current?: HTMLElement;

  constructor(onGo: (path: MovePath) => void) {
    this.#onGo = onGo;
  }

  /** A game with no comment and no variation needs no text. */
  write(tree: GameTree, words: Words): void {
    this.#buttons.clear();
    this.element.replaceChildren();
    this.element.setAttribute('aria-label', words.moves);
    this.element.hidden = !hasNotes(tree);
    if (this.element.hidden) return;
    writeComment(this.element, tree);
    this.#writeLine(this.element, tree.children, words);
  }

  /** Marks the move on the board, and scrolls the text, never the page, to it. */
  highlight(node: GameTree | undefined): void {
    this.#current?.removeAttribute('aria-current');
    const button = node && this.#buttons.get(node);
    this.#current = button;
    button?.setAttribute('aria-current', 'true');
    if (this.element.hidden || !node) return;
    // Measured with the next frame, so that many boards cost one layout.
    requestAnimationFrame(() => {
      this.element.scrollTop = button ? button.offsetTop - button.offsetHeight : 0;
    });
  }

  #writeLine(parent: HTMLElement, choices: readonly MoveNode[], words: Words, from?: Step): void {
    for (let nodes = choices, before = from; nodes.length > 0; nodes = nodes[0].children) {
      const [main, ...variations] = nodes;
      const { move } = main;
      const step = { move, number: (before?.number ?? 0) + (move === PASS ? 0 : 1), before };
      const text = move === PASS ? words.pass : `${step.number}. ${move}`;
      const button = create('button', { type: 'button', tabindex: '-1' }, text);
      button.addEventListener('click', () => this.#onGo(pathTo(step)));
      this.#buttons.set(main, button);
      parent.append(button, ' ');
      writeComment(parent, main);
      for (const variation of variations) {
        const block = parent.appendChild(create('div', { class: 'variation' }));
        this.#writeLine(block, [variation], words, before);
      }
      before = step;
    }
  }
}

function writeComment(parent: HTMLElement, { comment }: GameTree): void {
  if (comment) parent.append(create('span', { class: 'comment', part: 'comment' }, comment), ' ');
}

function hasNotes({ comment, children }: GameTree): boolean {
  return Boolean(comment) || children.length > 1 || children.some(hasNotes);
}

function pathTo(last: Step): MovePath {
  const path: string[] = [];
  for (let step: Step | undefined = last; step; step = step.before) path.push(step.move);
  return path.reverse();
}
