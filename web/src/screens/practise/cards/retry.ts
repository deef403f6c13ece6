// One game's mistakes, one after another.
import * as v from 'valibot';
import { retryMistakes } from '../../../game/entrances/practise.ts';
import { LINE_FIELDS } from '../../../game/line.ts';
import { go } from '../../../state/route.ts';
import { MISTAKE, QUESTION, Quiz } from '../exercise/quiz.ts';

const RETRY = v.object({
  ...QUESTION.entries,
  game: v.object(LINE_FIELDS),
  mistakes: v.array(MISTAKE),
  at: v.number(),
  /** How many of the mistakes before `at` were mended at the first try. */
  right: v.number(),
});

type Retry = v.InferOutput<typeof RETRY>;

export const retry = new Quiz('retry', RETRY, { onOutcome: (now) => now });

function ask(
  { game, mistakes, limits }: Pick<Retry, 'game' | 'mistakes' | 'limits'>,
  at = 0,
  right = 0,
): void {
  const mistake = mistakes.at(at);
  const moves = mistake ? game.moves.slice(0, mistake.number - 1) : game.moves;
  retry.show({ ...game, moves, mistake, limits, helped: false, game, mistakes, at, right });
}

retryMistakes.answer((game, mistakes, limits) => {
  ask(v.parse(v.pick(RETRY, ['game', 'mistakes', 'limits']), { game, mistakes, limits }));
  go('practise/mistakes');
});

export function next(): void {
  const now = retry.state.value;
  if (!now?.mistake) return;
  ask(now, now.at + 1, now.right + Number(now.outcome?.kind === 'right' && !now.helped));
}

export function again(): void {
  if (retry.state.value) ask(retry.state.value);
}
