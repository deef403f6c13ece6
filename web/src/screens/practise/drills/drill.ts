// An opening from memory, and then a few moves against the book's varied replies.

import { computed, signal } from '@preact/signals';
import { colorName, type Side } from 'flipline';
import { type Repertoire, repertoireMoves } from 'flipline/analysis';
import { addPath, EMPTY_TREE, type GameRecord, treeToRecord } from 'flipline/formats';
import { unhurried } from 'flipline/play';
import { createPlayer } from 'flipline/player';
import * as v from 'valibot';
import { drillLine } from '../../../game/entrances/practise.ts';
import { extend, type Line, SIDE, START } from '../../../game/line.ts';
import { lineOfRecord } from '../../../game/record.ts';
import { RECORD } from '../../../game-store/model/record-schema.ts';
import { think } from '../../../state/engine.ts';
import { go } from '../../../state/route.ts';
import { stored } from '../../../storage/stored.ts';
import { QUESTION, Quiz } from '../exercise/quiz.ts';
import { watchRepertoire } from '../repertoires/repertoire.ts';

const LEVEL = 10;
/** Discs that the book may give up to vary its replies. */
const BOOK_LOSS = 4;
/** Moves of both sides that a drill goes on for after its line. */
const FREE_MOVES = 8;

/** For the next drill. One that has begun keeps its own, whatever another tab chooses. */
export const chosenSide = stored('localStorage', 'drill-side', SIDE, 'black');

const FIRST_MOVES = ['f5', 'e6', 'd3', 'c4'] as const;
/** The four are mirror images, and an opponent may open with any of them. */
export const chosenFirstMove = stored(
  'localStorage',
  'drill-first-move',
  v.picklist(['saved', ...FIRST_MOVES, 'any']),
  'saved',
);

/** What is drilled. It is kept apart from the moves, because it can be large. */
const subject = stored(
  'sessionStorage',
  'drill-subject',
  v.nullable(v.object({ name: v.string(), record: RECORD })),
  null,
);
const lines = signal<Repertoire | undefined>(undefined);

const DRILL = v.object({
  ...QUESTION.entries,
  side: SIDE,
  /** The positions in which there was a wrong move or a hint. */
  slips: v.number(),
  /** The number of moves at which the line ended, once it has. */
  end: v.optional(v.number()),
});

type Drill = v.InferOutput<typeof DRILL>;

export const drill = new Quiz('drill', DRILL, {
  onOutcome: (now, { kind, move }) => (kind === 'right' ? play(now, move) : now),
});

/** Empty for a line without a name of its own. */
export const drillName = computed(() => subject.value?.name ?? '');
export const mainLine = computed(() => subject.value && lineOfRecord(subject.value.record));

export const length = computed(() => {
  const { end, moves = [] } = drill.state.value ?? {};
  return (end ?? Math.max(mainLine.value?.moves.length ?? 0, moves.length)) + FREE_MOVES;
});
export const done = computed(
  () => drill.game.value.isOver || (drill.state.value?.moves.length ?? 0) >= length.value,
);
/** Whether it is known yet what the line plays here, or that it has ended. */
const isLookedUp = ({ answers, end }: Drill): boolean => Boolean(answers) || end !== undefined;
export const usersTurn = computed(() => {
  const now = drill.state.value;
  return (
    now !== null && isLookedUp(now) && !done.value && colorName(drill.game.value.turn) === now.side
  );
});

function play(now: Drill, move: string): Drill {
  const slips = now.slips + Number(now.helped);
  return { ...extend(now, move), slips, helped: false, outcome: undefined, answers: undefined };
}

export function startDrill(record: GameRecord, name = '', side: Side = chosenSide.value): void {
  lines.value = undefined;
  subject.value = { name, record };
  begin(side);
  go('practise/drill');
}

export function begin(side: Side): void {
  if (!mainLine.value) return;
  const { start, moves } = mainLine.value;
  // The four first moves are mirror images, so there is nothing to remember in the first.
  const first = start === START ? moves.slice(0, 1).map(firstMoveFor) : [];
  drill.show({ start, moves: first, side, slips: 0, helped: false, limits: { level: LEVEL } });
}

function firstMoveFor(saved: string): string {
  const chosen = chosenFirstMove.value;
  if (chosen === 'any') return FIRST_MOVES[Math.floor(Math.random() * FIRST_MOVES.length)];
  return chosen === 'saved' ? saved : chosen;
}

export function startLine({ start, moves }: Line): void {
  startDrill(treeToRecord(addPath(EMPTY_TREE, moves), start));
}

drillLine.answer(startLine);

export function watchLines(): (() => void) | undefined {
  if (!subject.value) return undefined;
  return watchRepertoire(subject.value.record, (made) => {
    lines.value = made;
  });
}

/** An effect that looks each position up, and replies: along the line, and then from the book. */
export function runOpponent(): (() => void) | undefined {
  const now = drill.state.value;
  const game = drill.game.value;
  if (!now || !lines.value || done.value || usersTurn.value) return undefined;
  const known = now.end === undefined ? repertoireMoves(lines.value, game.position) : undefined;
  if (known?.moves.length === 0) return void drill.show({ ...now, end: now.moves.length });
  if (known && colorName(game.turn) === now.side) {
    return void drill.show({ ...now, answers: [...known.moves, ...known.equivalent] });
  }
  const listed = known?.moves[Math.floor(Math.random() * known.moves.length)];
  return think(
    async ({ engine, book, signal }) => {
      const player = await createPlayer({ engine, book, level: LEVEL, bookLoss: BOOK_LOSS });
      // A position has no history, so each reply may lose all of `BOOK_LOSS`.
      const reply = listed ? { move: listed } : player.chooseMove(game.position, { signal });
      return unhurried<{ move: string }>(reply, game);
    },
    ({ move }) => drill.show(play(now, move)),
  );
}
