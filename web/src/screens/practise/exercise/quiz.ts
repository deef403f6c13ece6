// What every kind of practice shares: a position, and the user's tries at a right move in it.
import { batch, computed, type Signal, signal } from '@preact/signals';
import { isMistake, judgeMove, type Merit, type Reason } from 'flipline/analysis';
import { addPath, EMPTY_TREE, treeToRecord } from 'flipline/formats';
import * as v from 'valibot';
import { openAnalysis } from '../../../game/entrances/analyse.ts';
import { isPlayable, LINE_FIELDS, type Line, replay, SIDE, START } from '../../../game/line.ts';
import { think } from '../../../state/engine.ts';
import { stored } from '../../../storage/stored.ts';

export const JUDGED = v.object({
  move: v.string(),
  color: SIDE,
  best: v.string(),
  score: v.number(),
  loss: v.number(),
  kind: v.picklist(['exact', 'search', 'book']),
  grade: v.picklist(['best', 'good', 'mistake', 'blunder']),
  reasons: v.optional(v.array(v.custom<Reason>((reason) => typeof reason === 'object')), []),
  merits: v.optional(v.array(v.custom<Merit>((merit) => typeof merit === 'object')), []),
});

export const MISTAKE = v.object({ ...JUDGED.entries, number: v.number() });

export const QUESTION = v.object({
  ...LINE_FIELDS,
  /** The only right moves. Without it, any move that is no mistake is right. */
  answers: v.optional(v.array(v.string())),
  /** What was played here in a reviewed game. */
  mistake: v.optional(MISTAKE),
  limits: v.optional(
    v.object({ level: v.optional(v.number()), exactEmpties: v.optional(v.number()) }),
  ),
  /** Whether there has been a wrong move or a hint. */
  helped: v.boolean(),
  /** What came of the last try. A hint's `verdict` is about the tempting wrong move. */
  outcome: v.optional(
    v.object({
      kind: v.picklist(['right', 'wrong', 'hint']),
      move: v.string(),
      verdict: v.optional(JUDGED),
    }),
  ),
});

export type Judged = v.InferOutput<typeof JUDGED>;
export type Question = v.InferOutput<typeof QUESTION>;

interface Rules<T> {
  isRight?: (verdict: Judged, now: T) => boolean;
  /** Hears of each outcome, and may give another state to go on from. */
  onOutcome: (now: T, outcome: NonNullable<Question['outcome']>) => T;
}

/** All of an exercise is in one value of this tab's own, so that a reload goes on from it. */
export class Quiz<T extends Question> {
  readonly state: Signal<T | null>;
  /** A move that the engine has yet to judge, or `null` for a hint that it has yet to find. */
  readonly asked = signal<string | null | undefined>(undefined);
  /** The position that is asked about. */
  readonly game = computed(() => replay(this.state.value ?? { start: START, moves: [] }));
  readonly #rules: Rules<T>;

  constructor(key: string, schema: v.GenericSchema<unknown, T>, rules: Rules<T>) {
    const playable = v.pipe(
      schema,
      v.check((line: T) => isPlayable(line)),
    );
    this.state = stored<T | null>('sessionStorage', key, v.nullable(playable), null);
    this.#rules = rules;
  }

  show(next: T | null): void {
    batch(() => {
      this.asked.value = undefined;
      this.state.value = next;
    });
  }

  /** No search is needed for a listed answer, the hinted move, or a review's best and played moves. */
  readonly tryMove = (move: string): void => {
    const { answers, mistake, outcome } = this.state.value ?? {};
    const isHinted = outcome?.kind === 'hint' && outcome.move === move;
    if (isHinted || answers?.includes(move) || move === mistake?.best) this.#settle('right', move);
    else if (move === mistake?.move) this.#settle('wrong', move, mistake);
    else this.asked.value = move;
  };

  readonly giveHint = (): void => {
    const { answers, mistake } = this.state.value ?? {};
    const known = answers?.[0] ?? mistake?.best;
    if (known) this.#settle('hint', known, mistake);
    else this.asked.value = null;
  };

  /** An effect that judges what was asked. */
  readonly runJudge = (): (() => void) | undefined => {
    const move = this.asked.value;
    const now = this.state.value;
    if (!now || move === undefined) return undefined;
    const { position } = this.game.value;
    const { isRight = (verdict) => !now.answers && !isMistake(verdict) } = this.#rules;
    return think(
      ({ engine, book, signal }) =>
        judgeMove(engine, position, move, { ...now.limits, book, signal }),
      (verdict) => {
        if (move === null) this.#settle('hint', verdict.best, verdict);
        else this.#settle(isRight(verdict, now) ? 'right' : 'wrong', move, verdict);
      },
    );
  };

  #settle(kind: 'right' | 'wrong' | 'hint', move: string, verdict?: Judged): void {
    const now = this.state.value;
    if (!now || now.outcome?.kind === 'right') return;
    const outcome = { kind, move, verdict };
    const helped = now.helped || kind !== 'right';
    this.show(this.#rules.onOutcome({ ...now, helped, outcome }, outcome));
  }
}

/** The line that was asked about, and the right move once it is found. */
export function lineShown({ start, moves, outcome }: Question): Line {
  return { start, moves: outcome?.kind === 'right' ? [...moves, outcome.move] : moves };
}

/** Opens the position with the move that was found, and the game's move as a variation. */
export function analyseAnswer(question: Question): void {
  const { start, moves, mistake } = question;
  const found = addPath(EMPTY_TREE, lineShown(question).moves);
  const both = mistake ? addPath(found, [...moves, mistake.move]) : found;
  openAnalysis(treeToRecord(both, start), moves.length);
}
