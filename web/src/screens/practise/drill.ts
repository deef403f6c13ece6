import { batch, computed, signal } from '@preact/signals';
import { createPlayer } from 'flipline/player';
import * as v from 'valibot';
import { drillLine } from '../../game/entrances/practise.ts';
import { extend, type Line, replay, START, sideOf } from '../../game/line.ts';
import { studies } from '../../game/studies.ts';
import { t } from '../../i18n/practise.ts';
import { think, unhurried } from '../../state/engine.ts';
import { go } from '../../state/route.ts';
import { offerUndo } from '../../state/undo.ts';
import { stored } from '../../storage/stored.ts';
import { type Cost, costOf, isSound, type Scores, scoreMoves } from './judge.ts';

const LEVEL = 10;
/** Discs that the book may give up to vary its replies. */
const BOOK_LOSS = 4;
/** Moves of both sides that a drill goes on for after its line. */
const FREE_MOVES = 8;

export const side = stored('localStorage', 'drill-side', v.picklist(['black', 'white']), 'black');

/** `line` is what to remember, and `moves` what is on the board. */
interface Drill extends Line {
  line: Line;
  slips: number;
}

export const drill = signal<Drill | undefined>(undefined);
export const feedback = signal<{ wrong?: Cost; hint?: string }>({});
const scores = signal<Scores | undefined>(undefined);
/** A move, or a wish for a hint, that waits for the scores. */
export const request = signal<{ move?: string } | undefined>(undefined);

/** Stays the same after a slip, so that the position is not searched again. */
const played = computed(() => drill.value?.moves);
export const game = computed(() =>
  replay({ start: drill.peek()?.start ?? START, moves: played.value ?? [] }),
);
export const length = computed(() => (drill.value?.line.moves.length ?? 0) + FREE_MOVES);
export const done = computed(
  () => game.value.isOver || (played.value?.length ?? 0) >= length.value,
);
export const usersTurn = computed(
  () => Boolean(played.value) && !done.value && sideOf(game.value.turn) === side.value,
);
/** The line's next move, until the line ends. */
export const expected = computed(() => drill.value?.line.moves[drill.value.moves.length]);

function show(next: Drill | undefined, said: typeof feedback.value = {}): void {
  batch(() => {
    request.value = undefined;
    feedback.value = said;
    drill.value = next;
  });
}

export function startDrill(line: Line): void {
  // The four first moves are mirror images, so there is nothing to remember in the first.
  const moves = line.moves.slice(0, line.start === START ? 1 : 0);
  show({ start: line.start, moves, line, slips: 0 });
}

export function leaveDrill(): void {
  show(undefined);
}

/** Takes the user's move, or gives a hint if there is none. */
export function answer(move?: string): void {
  const now = drill.value;
  const known = scores.value?.position === game.value.position ? scores.value : undefined;
  if (!now) return;
  if (move && move === expected.value) show(extend(now, move));
  else if (!known) request.value = { move };
  else if (move && !expected.value && isSound(costOf(known, move))) show(extend(now, move));
  else {
    const said = move
      ? { wrong: costOf(known, move) }
      : { hint: expected.value ?? known.moves[0].move };
    show({ ...now, slips: now.slips + 1 }, said);
  }
}

/** Scores every move while the user thinks, or replies: along the line, and then from the book. */
export function runEngine(): (() => void) | undefined {
  const position = game.value;
  if (!played.value || done.value) return undefined;
  if (usersTurn.value) {
    return scoreMoves(position, { level: LEVEL }, (result) => {
      scores.value = result;
      if (request.value) answer(request.value.move);
    });
  }
  const next = expected.peek();
  return think(
    async ({ engine, book, signal }) => {
      const player = await createPlayer({ engine, book, level: LEVEL, bookLoss: BOOK_LOSS });
      // Given as text, the position brings no history, so each reply has the whole budget.
      const reply = next ? { move: next } : player.chooseMove(position.position, { signal });
      return unhurried<{ move: string }>(reply, position);
    },
    ({ move }) => show(drill.value && extend(drill.value, move)),
  );
}

drillLine.answer((line) => {
  startDrill(line);
  go('practise/openings');
});

export async function removeLine(id: string): Promise<void> {
  offerUndo(() => t().drills.removed, await studies.remove(id));
}
