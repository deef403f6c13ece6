// The engine's opinion of a repertoire's own moves.
import { computed } from '@preact/signals';
import { isMistake, judgeMove, type RepertoirePosition } from 'flipline/analysis';
import * as v from 'valibot';
import { think } from '../../../state/engine.ts';
import { Collection } from '../../../storage/collection.ts';
import { chosenSide } from '../drills/drill.ts';
import { JUDGED, type Judged } from '../exercise/quiz.ts';
import { repertoires } from './repertoire.ts';

const LEVEL = 10;
const MOVES_AT_ONCE = 10;

/** By position and move, so that each is searched once. */
const verdicts = new Collection('repertoire-verdicts', JUDGED);

const ownMoves = computed(() => {
  const side = chosenSide.value;
  const positions = [...(repertoires.value[side]?.values() ?? [])];
  return positions
    .filter(({ color }) => color === side)
    .flatMap((from) => from.moves.map((move) => ({ id: `${from.position} ${move}`, from, move })));
});

const unjudged = computed(() => {
  const known = verdicts.all;
  return known && ownMoves.value.filter(({ id }) => !known.has(id));
});

export const progress = computed(() => {
  const total = ownMoves.value.length;
  return { total, done: total - (unjudged.value?.length ?? total) };
});

/** The costliest first. */
export const doubts = computed(
  () =>
    verdicts.all &&
    repertoires.value[chosenSide.value] &&
    ownMoves.value
      .flatMap(({ id, from }): { from: RepertoirePosition; verdict: Judged }[] => {
        const verdict = verdicts.all?.get(id);
        return verdict && isMistake(verdict) ? [{ from, verdict }] : [];
      })
      .sort((a, b) => b.verdict.loss - a.verdict.loss),
);

/** An effect that judges a few moves. Storing their verdicts starts it on the next few. */
export function judgeRepertoire(): (() => void) | undefined {
  const some = unjudged.value?.slice(0, MOVES_AT_ONCE);
  if (!some?.length) return undefined;
  return think(
    async ({ engine, book, signal }) => {
      const judged: [string, Judged][] = [];
      for (const { id, from, move } of some) {
        // A verdict from the book waits for no search, and a run of those would hold up the page.
        await new Promise((done) => setTimeout(done));
        signal.throwIfAborted();
        const verdict = await judgeMove(engine, from.position, move, {
          level: LEVEL,
          book,
          signal,
        });
        judged.push([id, v.parse(JUDGED, verdict)]);
      }
      return judged;
    },
    (judged) => void verdicts.setAll(judged),
  );
}
