import { create } from '../widget/dom.ts';
import { readPuzzle } from './attributes.ts';
import { FliplineElement, type Listening, type MoveDetail } from './base.ts';
import { Control } from './controls.ts';
import { Panel } from './panel.ts';
import type { Run } from './puzzle/run.ts';
import { wordsFor } from './words.ts';

/** The `detail` of a `solved` event. */
export interface SolvedDetail {
  /** The puzzle's first position. */
  position: string;
  /** What both sides played, as a transcript. */
  moves: string;
  /** How many wrong moves were tried. */
  mistakes: number;
  /** How often the right move was asked for. */
  hints: number;
}

/**
 * A position for the visitor to solve. It states the task, judges each move and plays the defence.
 *
 * @tagname flipline-puzzle
 * @attr {string} position - The position, with the solver to move.
 * @fires {CustomEvent<MoveDetail>} move - Either side has moved or passed. A wrong move is not played.
 * @fires {CustomEvent<SolvedDetail>} solved - The visitor has played the ending out, or found the best move.
 * @csspart task - Whose move it is, and what to achieve.
 * @csspart verdict - Whether the last move was right.
 */
export class FliplinePuzzle extends FliplineElement {
  static readonly observedAttributes = ['position'];

  declare addEventListener: Listening<{ move: MoveDetail; solved: SolvedDetail }>;
  declare removeEventListener: Listening<{ move: MoveDetail; solved: SolvedDetail }>;

  readonly #hint = new Control(() => this.#run?.hint());
  readonly #again = new Control(() => this.restart());
  readonly #task = create('p', { class: 'task', part: 'task' });
  readonly #verdict = create('p', { class: 'verdict', part: 'verdict', role: 'status' });
  protected readonly panel: Panel = new Panel(this, [this.#hint, this.#again], this.#verdict);
  #run?: Run;
  #running?: AbortController;

  constructor() {
    super();
    this.panel.frame.prepend(this.#task);
    this.panel.controls.before(this.#verdict);
    this.panel.controls.hidden = true;
  }

  protected override stop(): void {
    this.#running?.abort();
  }

  protected start(): void {
    const game = readPuzzle(this);
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { panel } = this;
    const parts = {
      task: this.#task,
      verdict: this.#verdict,
      hint: this.#hint,
      again: this.#again,
    };
    panel.show({ game, words: wordsFor(this) });
    this.#verdict.textContent = '';
    import('./puzzle/run.ts')
      .then(({ Run }) => {
        signal.throwIfAborted();
        this.#run = new Run({ host: this, panel, ...parts, emit: this.emit.bind(this) }, signal);
        return this.#run.begin(game.position);
      })
      .catch((error: Error) => signal.aborted || panel.showError(error.message));
  }
}
