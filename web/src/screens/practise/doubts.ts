// The engine's opinion of a repertoire's own moves.
import { computed } from '@preact/signals';
import { isDoubtful, isMistake, judgeMove, type RepertoirePosition } from 'flipline/analysis';
import * as v from 'valibot';
import { think } from '../../state/engine.ts';
import { Collection } from '../../storage/collection.ts';
import { chosenSide } from './drill.ts';
import { JUDGED, type Judged } from './quiz.ts';
import { repertoires } from './repertoire.ts';

const LEVEL = 10;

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
        return verdict && (isMistake(verdict) || isDoubtful(verdict)) ? [{ from, verdict }] : [];
      })
      .sort((a, b) => b.verdict.loss - a.verdict.loss),
);

const nextMove = computed(() => unjudged.value?.[0]);

/** An effect that judges the moves one after another. */
export function judgeRepertoire(): (() => void) | undefined {
  if (!nextMove.value) return undefined;
  const { id, from, move } = nextMove.value;
  return think(
    ({ engine, book, signal }) =>
      judgeMove(engine, from.position, move, { level: LEVEL, book, signal }),
    (verdict) => void verdicts.set(id, v.parse(JUDGED, verdict)),
  );
}
