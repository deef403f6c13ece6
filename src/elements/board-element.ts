import { type GameTree, type MovePath, mainLine, nodeAt } from '../formats/record/tree.ts';
import { Game } from '../rules/game.ts';
import { PASS } from '../rules/square.ts';
import { readGivenGame, readInteger } from './attributes.ts';
import { FliplineElement, type Listening, type MoveDetail } from './base.ts';
import { Control } from './controls.ts';
import { Notes } from './notes.ts';
import { Panel } from './panel.ts';
import { wordsFor } from './words.ts';

const ICONS = {
  first: 'M17 6l-6 6 6 6M7 6v12',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M7 6l6 6-6 6M17 6v12',
};

type Step = keyof typeof ICONS;

const STEP_KEYS: Record<string, Step> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
};
const VARIATION_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/**
 * A position, or a game to step through, on which the visitor may try moves. It loads no engine.
 *
 * @tagname flipline-board
 * @attr {string} position - The first position. Default: the usual start.
 * @attr {string} moves - A transcript, or PGN with `{comments}` and `(variations)`.
 * @attr {number} size - Squares along a side: even, 4 to 26. Default: 8.
 * @attr {number} at - How many moves are on the board at first. Default: all.
 * @fires {CustomEvent<MoveDetail>} move - The visitor has played a move, or stepped to one.
 * @csspart notes - The moves, with their comments and variations.
 * @csspart comment - One comment.
 */
export class FliplineBoard extends FliplineElement {
  static readonly observedAttributes = ['position', 'moves', 'size', 'at'];

  declare moves: string | null;
  declare size: number | null;
  declare at: number | null;
  declare addEventListener: Listening<{ move: MoveDetail }>;
  declare removeEventListener: Listening<{ move: MoveDetail }>;

  readonly #controls = (Object.keys(ICONS) as Step[]).map(
    (step) => [step, new Control(() => this.#go(this.#pathAfter(step)), ICONS[step])] as const,
  );
  readonly #notes = new Notes((path) => this.#go(path));
  protected readonly panel: Panel = new Panel(
    this,
    this.#controls.map(([, control]) => control),
    this.#notes.element,
  );
  #start = '';
  #tree: GameTree = { children: [] };
  /** It never ends in a pass, and it leaves the tree where the visitor tries a move. */
  #path: MovePath = [];

  constructor() {
    super();
    const { frame } = this.panel;
    frame.addEventListener('keydown', (event) => this.#onKey(event));
    // After a click on the board, the arrow keys step through its moves.
    frame.addEventListener('mousedown', () => frame.focus({ preventScroll: true }));
  }

  protected start(): void {
    const { start, tree } = readGivenGame(this);
    const turns = mainLine(tree);
    const lengths = [0, ...turns.flatMap((move, index) => (move === PASS ? [] : index + 1))];
    const at = readInteger(this, 'at', 0, lengths.length - 1) ?? lengths.length - 1;
    this.#start = start;
    this.#tree = tree;
    this.#path = turns.slice(0, lengths[at]);
    this.panel.controls.hidden = turns.length === 0;
    this.#notes.write(tree, wordsFor(this));
    this.#draw();
  }

  #replay(): Game {
    const game = new Game(this.#start);
    for (const move of this.#path) game.play(move);
    return game;
  }

  #draw(): void {
    const words = wordsFor(this);
    const game = this.#replay();
    if (game.mustPass) game.play(PASS);
    const node = nodeAt(this.#tree, this.#path);
    const onMove = (square: string): void =>
      this.#go([...game.history.map(({ move }) => move), square]);
    this.panel.show({ game, words, comment: node?.comment, onMove });
    for (const [step, control] of this.#controls) {
      control.show(words[step], !this.#isHere(this.#pathAfter(step)));
    }
    this.#notes.highlight(node);
  }

  #isHere(path: MovePath): boolean {
    return withoutLastPass(path).join() === this.#path.join();
  }

  #go(path: MovePath): void {
    if (this.#isHere(path)) return;
    this.#path = withoutLastPass(path);
    this.panel.controls.hidden = false;
    this.#draw();
    this.emit('move', { move: this.#path.at(-1) ?? null, position: this.#replay().position });
  }

  #pathAfter(step: Step): MovePath {
    if (step === 'first') return [];
    if (step === 'back') return this.#path.slice(0, -1);
    const node = nodeAt(this.#tree, this.#path);
    const rest = node ? mainLine(node) : [];
    return [...this.#path, ...(step === 'last' ? rest : rest.slice(0, rest[0] === PASS ? 2 : 1))];
  }

  /** The move before or after the last one, among those that the tree has in its place. */
  #pathBeside(offset: number): MovePath | undefined {
    const before = this.#path.slice(0, -1);
    const choices = nodeAt(this.#tree, before)?.children ?? [];
    const index = choices.findIndex(({ move }) => move === this.#path.at(-1));
    const other = index < 0 ? undefined : choices[index + offset];
    return other && [...before, other.move];
  }

  #onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const [step, offset] = [STEP_KEYS[event.key], VARIATION_KEYS[event.key]];
    const path = step ? this.#pathAfter(step) : offset && this.#pathBeside(offset);
    if (!path) return;
    event.preventDefault();
    this.#go(path);
  }
}

function withoutLastPass(path: MovePath): MovePath {
  return path.at(-1) === PASS ? path.slice(0, -1) : path;
}
