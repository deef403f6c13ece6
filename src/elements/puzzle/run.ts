// What a `<flipline-puzzle>` does once it has started. Only a page with a puzzle fetches this.

import { colorName } from '../../rules/color.ts';
import type { Mark } from '../../widget/view.ts';
import { PUZZLE_WORDS } from '../../words/puzzle.ts';
import type { MoveDetail } from '../base.ts';
import type { Control } from '../controls.ts';
import type { Panel } from '../panel.ts';
import type { SolvedDetail } from '../puzzle-element.ts';
import { languageOf, wordsFor } from '../words.ts';
import { Attempt } from './attempt.ts';

/** The parts of the element that a run draws on. */
export interface Stage {
  readonly host: HTMLElement;
  readonly panel: Panel;
  readonly task: HTMLElement;
  readonly verdict: HTMLElement;
  readonly hint: Control;
  readonly again: Control;
  emit(type: 'move' | 'solved', detail: MoveDetail | SolvedDetail): void;
}

/** The defence waits until the discs have turned. */
const REPLY_MS = 500;

export class Run {
  readonly #stage: Stage;
  readonly #signal: AbortSignal;
  #attempt?: Attempt;
  #busy = false;

  /** After `signal` has fired, the run no longer touches the stage. */
  constructor(stage: Stage, signal: AbortSignal) {
    this.#stage = stage;
    this.#signal = signal;
  }

  get #words(): typeof PUZZLE_WORDS.en {
    return PUZZLE_WORDS[languageOf(this.#stage.host)];
  }

  /** Rejects if the engine is needed and cannot be loaded. */
  async begin(position: string): Promise<void> {
    const { task, hint, again, panel, host } = this.#stage;
    task.textContent = this.#words.preparing;
    hint.show(this.#words.hint, false);
    again.show(this.#words.again, true);
    panel.controls.hidden = false;
    const attempt = await Attempt.begin(position);
    if (this.#signal.aborted) return;
    this.#attempt = attempt;
    const side = wordsFor(host).side[colorName(attempt.solver)];
    const { isEnding, best } = attempt;
    task.textContent = isEnding ? this.#words.task(side, best.score) : this.#words.findBest(side);
    this.#draw('');
  }

  hint(): void {
    void this.#inTurn(async (attempt) => {
      const move = await attempt.hint();
      const text = this.#words.hinted(move);
      this.#draw(text, { [move]: { ring: 'hint', spoken: text } });
    });
  }

  #answer(move: string): void {
    void this.#inTurn(async (attempt) => {
      const { game } = attempt;
      let told = game.history.length;
      const { isRight, score } = await attempt.try(move);
      if (!isRight) {
        const loss = Math.round(attempt.best.score - score);
        const text = attempt.isEnding
          ? this.#words.wrong(move, score)
          : this.#words.worse(move, loss);
        this.#draw(text, { [move]: { ring: 'wrong', spoken: text } }, 'wrong');
        return;
      }
      for (;;) {
        this.#draw(attempt.isSolved ? this.#words.solved : this.#words.right(move), {}, 'right');
        for (; told < game.history.length; told++) this.#tellOfMove(attempt, told);
        if (attempt.isSolved || attempt.isSolversTurn || this.#signal.aborted) break;
        await new Promise((resolve) => setTimeout(resolve, REPLY_MS));
        await attempt.defend();
      }
      if (!attempt.isSolved || this.#signal.aborted) return;
      const { mistakes, hints } = attempt;
      this.#stage.emit('solved', { position: game.start, moves: game.transcript, mistakes, hints });
    });
  }

  #tellOfMove({ game }: Attempt, turn: number): void {
    const then = game.clone();
    while (then.history.length > turn + 1) then.undo();
    if (this.#signal.aborted) return;
    this.#stage.emit('move', { move: game.history[turn].move, position: then.position });
  }

  /** One thing at a time: a tap that comes while a move is being judged is dropped. */
  async #inTurn(action: (attempt: Attempt) => Promise<void>): Promise<void> {
    if (this.#busy || !this.#attempt) return;
    this.#busy = true;
    try {
      await action(this.#attempt);
    } catch (error) {
      if (!this.#signal.aborted) this.#stage.panel.showError((error as Error).message);
    }
    this.#busy = false;
  }

  #draw(text: string, marks: Record<string, Mark> = {}, tone = ''): void {
    if (this.#signal.aborted || !this.#attempt) return;
    const { host, panel, verdict, hint, again } = this.#stage;
    const { game, isSolversTurn } = this.#attempt;
    const onMove = isSolversTurn ? (move: string): void => this.#answer(move) : undefined;
    panel.show({ game, words: wordsFor(host), marks, banners: true, onMove });
    verdict.textContent = text;
    verdict.className = `verdict ${tone}`;
    hint.show(this.#words.hint, isSolversTurn);
    again.show(this.#words.again, game.history.length > 0);
  }
}
