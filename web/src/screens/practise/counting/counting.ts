// The counting drill: follow the last moves of a game in the head, and give the final count.
import { computed } from '@preact/signals';
import { colorName, Game } from 'flipline';
import { generatePuzzle } from 'flipline/analysis';
import * as v from 'valibot';
import { isPlayable, LINE_FIELDS, lineOf, replay } from '../../../game/line.ts';
import { think } from '../../../state/engine.ts';
import { stored } from '../../../storage/stored.ts';

const FEWEST_MOVES = 2;
const MOST_MOVES = 12;
/** Right answers in a row that add a move. One wrong answer takes a move off. */
const TO_ADVANCE = 2;
const SMALLEST_PUZZLE = 4;

export const progress = stored(
  'localStorage',
  'counting',
  v.object({
    moves: v.pipe(v.number(), v.integer(), v.minValue(FEWEST_MOVES), v.maxValue(MOST_MOVES)),
    inRow: v.number(),
  }),
  { moves: FEWEST_MOVES, inRow: 0 },
);

/** The moves to follow, and the user's answer once it is given. `null` while the next is being made. */
export const question = stored(
  'sessionStorage',
  'counting-question',
  v.nullable(
    v.pipe(
      v.object({ ...LINE_FIELDS, answer: v.optional(v.number()) }),
      v.check((line) => isPlayable(line)),
    ),
  ),
  null,
);

/** It is the discs of the side to move that are counted, as a player counts their own. */
export const counted = computed(() => colorName(new Game(question.value?.start).turn));
export const rightAnswer = computed(
  () => question.value && replay(question.value).discs[counted.value],
);

export function answer(discs: number): void {
  const now = question.value;
  if (!now || now.answer !== undefined) return;
  const { moves, inRow } = progress.value;
  const isRight = discs === rightAnswer.value;
  const step = isRight ? Number((inRow + 1) % TO_ADVANCE === 0) : -1;
  progress.value = {
    moves: Math.min(MOST_MOVES, Math.max(FEWEST_MOVES, moves + step)),
    inRow: isRight ? inRow + 1 : 0,
  };
  question.value = { ...now, answer: discs };
}

export function nextQuestion(): void {
  question.value = null;
}

/** An effect. The line is the end of a puzzle's solution, so that it is real play in a close game. */
export function makeQuestion(): (() => void) | undefined {
  if (question.value) return undefined;
  const { moves: length } = progress.peek();
  return think(
    ({ engine, signal }) =>
      generatePuzzle(engine, { empties: Math.max(SMALLEST_PUZZLE, length), signal }),
    ({ position, pv }) => {
      const whole = lineOf(Game.fromTranscript(pv.join(' '), position));
      const skipped = Math.max(0, whole.moves.length - length);
      question.value = {
        start: replay(whole, skipped).position,
        moves: whole.moves.slice(skipped),
      };
    },
  );
}
