import { computed } from '@preact/signals';
import * as v from 'valibot';
import { Collection } from '../../../storage/collection.ts';

/** By the puzzle's position, so that no reload or second tab can count one twice. */
export const results = new Collection(
  'puzzle-results',
  v.object({
    empties: v.number(),
    solved: v.boolean(),
    firstTry: v.boolean(),
    time: v.number(),
    game: v.optional(v.string()),
    /** Set for a puzzle of the day. */
    day: v.optional(v.string()),
    isMidgame: v.optional(v.boolean()),
  }),
);

/** Version 1 kept only the number of puzzles solved at the first try. */
const earlierCounts = new Collection('puzzle-counts', v.number());
void earlierCounts.adopt('solved', v.number(), (count) => [[`version 1: ${count}`, count]]);

export const counts = computed(() => {
  const earlier = [...(earlierCounts.all?.values() ?? [])].reduce((sum, count) => sum + count, 0);
  const solved = [...(results.all?.values() ?? [])].filter((result) => result.solved);
  const firstTry = solved.filter((result) => result.firstTry).length;
  return { solved: earlier + solved.length, firstTry: earlier + firstTry };
});

export function isDaySolved(day: string): boolean {
  return [...(results.all?.values() ?? [])].some((result) => result.solved && result.day === day);
}
