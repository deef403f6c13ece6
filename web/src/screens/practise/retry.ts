import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { retryMistakes } from '../../game/entrances/practise.ts';
import { extend, isPlayable, LINE_FIELDS, type Line, replay, START } from '../../game/line.ts';
import { go } from '../../state/route.ts';
import { stored } from '../../storage/stored.ts';
import { type Cost, costOf, isSound, scoreMoves } from './judge.ts';

/** As in a normal review, so that the two agree. */
const EXACT_EMPTIES = 20;

const MISTAKE = v.object({
  number: v.number(),
  move: v.string(),
  best: v.string(),
  loss: v.number(),
  kind: v.picklist(['exact', 'search', 'book']),
});

/** A game's mistakes, the one that is being retried, and how many were mended at the first try. */
const LESSON = v.pipe(
  v.object({ ...LINE_FIELDS, mistakes: v.array(MISTAKE), at: v.number(), right: v.number() }),
  v.check((line) => isPlayable(line)),
);

export const lesson = stored('sessionStorage', 'lesson', v.nullable(LESSON), null);
export const feedback = signal<{ wrong?: Cost; hint?: string; found?: Cost }>({});
/** A move that the engine has yet to judge. */
export const tried = signal<string | undefined>(undefined);

export const mistake = computed(() => lesson.value?.mistakes[lesson.value.at]);

/** The game up to the mistake, and the better move once it is found. */
export const line = computed((): Line => {
  const { start = START, moves = [] } = lesson.value ?? {};
  const before = { start, moves: mistake.value ? moves.slice(0, mistake.value.number - 1) : moves };
  const { found } = feedback.value;
  return found ? extend(before, found.move) : before;
});

function show(next: typeof lesson.value, said: typeof feedback.value = {}): void {
  batch(() => {
    tried.value = undefined;
    feedback.value = said;
    lesson.value = next;
  });
}

retryMistakes.answer(({ start, moves }, mistakes) => {
  show(v.parse(LESSON, { start, moves, mistakes, at: 0, right: 0 }));
  go('practise/mistakes');
});

export function next(): void {
  show(lesson.value && { ...lesson.value, at: lesson.value.at + 1 });
}

export function again(): void {
  show(lesson.value && { ...lesson.value, at: 0, right: 0 });
}

export function giveHint(): void {
  show(lesson.value, { hint: mistake.value?.best });
}

/** The review has already judged two of the moves. Any other goes to the engine. */
export function tryMove(move: string): void {
  const known = mistake.value;
  if (move === known?.best) judge({ ...known, move, loss: 0 });
  else if (move === known?.move) judge(known);
  else tried.value = move;
}

function judge(cost: Cost): void {
  const now = lesson.value;
  const { wrong, hint } = feedback.value;
  if (!now) return;
  if (isSound(cost)) show({ ...now, right: now.right + (wrong || hint ? 0 : 1) }, { found: cost });
  else show(now, { wrong: cost });
}

export function runEngine(): (() => void) | undefined {
  const move = tried.value;
  const best = mistake.value?.best;
  if (!move || !best) return undefined;
  const options = { only: [best, move], exactEmpties: EXACT_EMPTIES };
  return scoreMoves(replay(line.value), options, (scores) => judge(costOf(scores, move)));
}
