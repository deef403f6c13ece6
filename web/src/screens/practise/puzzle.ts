import { computed, signal } from '@preact/signals';
import { Game } from 'flipline';
import { generatePuzzle } from 'flipline/analysis';
import * as v from 'valibot';
import { extend, isPlayable, LINE_FIELDS, replay } from '../../game/line.ts';
import { think, unhurried } from '../../state/engine.ts';
import { stored } from '../../storage/stored.ts';

const EMPTIES = { easy: 6, medium: 10, hard: 14 };
type Difficulty = keyof typeof EMPTIES;

const PUZZLE = v.pipe(
  v.object({ ...LINE_FIELDS, helped: v.boolean() }),
  v.check((line) => isPlayable(line)),
);

export const difficulty = stored(
  'localStorage',
  'difficulty',
  v.picklist(['easy', 'medium', 'hard']),
  'easy',
);
/** Puzzles solved with no wrong move and no hint. */
export const solvedCount = stored('localStorage', 'solved', v.number(), 0);
/** The puzzle and the moves played in it, or `null` while the next is being made. */
export const puzzle = stored('sessionStorage', 'puzzle', v.nullable(PUZZLE), null);

/** What the engine is asked about the position: a move to check, or a hint. */
const request = signal<{ move?: string } | undefined>(undefined);
export const feedback = signal<{ wrong?: { move: string; score: number }; hint?: string }>({});

export const game = computed(() => (puzzle.value ? replay(puzzle.value) : new Game()));
export const solver = computed(() => new Game(puzzle.value?.start).turn);
export const usersTurn = computed(
  () => puzzle.value !== null && !game.value.isOver && game.value.turn === solver.value,
);

export function tryMove(move: string): void {
  request.value = { move };
}

export function askForHint(): void {
  request.value = {};
}

function show(next: typeof puzzle.value, said: typeof feedback.value = {}): void {
  request.value = undefined;
  feedback.value = said;
  puzzle.value = next;
  if (next && game.value.isOver && !next.helped) solvedCount.value++;
}

export function nextPuzzle(chosen: Difficulty = difficulty.value): void {
  difficulty.value = chosen;
  show(null);
}

/** Makes the puzzle, defends perfectly, and lets through only the moves that keep the win. */
export function runEngine(): (() => void) | undefined {
  const now = puzzle.value;
  const position = game.value;
  if (!now) {
    const empties = EMPTIES[difficulty.value];
    return think(
      ({ engine, signal }) => generatePuzzle(engine, { empties, signal }),
      (made) => show({ start: made.position, moves: [], helped: false }),
    );
  }
  if (position.isOver || (usersTurn.value && !request.value)) return undefined;

  const defending = !usersTurn.value;
  const tried = request.value?.move;
  const limits = { exactEmpties: position.empties, moves: 1, only: tried ? [tried] : undefined };
  return think(
    ({ engine, signal }) => {
      const search = engine.analyze(position, { ...limits, signal });
      return defending ? unhurried(search, position) : search;
    },
    ({ moves: [{ move, score }] }) => {
      if (defending || (tried && score > 0)) show(extend(now, move));
      else show({ ...now, helped: true }, tried ? { wrong: { move, score } } : { hint: move });
    },
  );
}
