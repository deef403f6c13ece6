import { computed } from '@preact/signals';
import { Game } from 'flipline';
import { generatePuzzle, puzzleDifficulty } from 'flipline/analysis';
import { unhurried } from 'flipline/play';
import * as v from 'valibot';
import { extend } from '../../../game/line.ts';
import { myNames } from '../../../game/names.ts';
import { PLAYERS, playersOf } from '../../../game-store/model/players.ts';
import { ask } from '../../../game-store/page/client.ts';
import { think } from '../../../state/engine.ts';
import { Collection } from '../../../storage/collection.ts';
import { stored } from '../../../storage/stored.ts';
import { QUESTION, Quiz } from '../exercise/quiz.ts';

const EMPTIES = { easy: 6, medium: 10, hard: 14 };

export const difficulty = stored(
  'localStorage',
  'difficulty',
  v.picklist(['auto', 'easy', 'medium', 'hard']),
  'auto',
);
export const origin = stored(
  'localStorage',
  'puzzle-origin',
  v.picklist(['any', 'mine', 'masters', 'generated']),
  'any',
);

/** By the puzzle's position, so that no reload or second tab can count one twice. */
const results = new Collection(
  'puzzle-results',
  v.object({
    empties: v.number(),
    solved: v.boolean(),
    firstTry: v.boolean(),
    time: v.number(),
    game: v.optional(v.string()),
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

const PUZZLE = v.object({
  ...QUESTION.entries,
  /** Whether one from a real game was asked for. */
  wantedReal: v.optional(v.boolean()),
  /** The real game, the move that was played in it, and the one that wins. */
  source: v.optional(
    v.object({ id: v.string(), players: PLAYERS, move: v.string(), best: v.string() }),
  ),
});

type Puzzle = v.InferOutput<typeof PUZZLE>;

/** Its state is `null` while the next puzzle is being made. */
export const puzzle = new Quiz('puzzle', PUZZLE, {
  isRight: ({ score }) => score > 0,
  onOutcome(now, { kind, move }) {
    if (kind === 'right') return play(now, move);
    void record(now, false);
    return now;
  },
});

export const solver = computed(() => new Game(puzzle.state.value?.start).turn);
export const usersTurn = computed(() => {
  const game = puzzle.game.value;
  return puzzle.state.value !== null && !game.isOver && game.turn === solver.value;
});

function play(now: Puzzle, move: string): Puzzle {
  const next = { ...extend(now, move), outcome: undefined };
  if (Game.fromTranscript(next.moves.join(''), next.start).isOver) void record(next, true);
  return next;
}

/** The first result of a puzzle says whether it was a first try. */
async function record({ start, helped, source }: Puzzle, solved: boolean): Promise<void> {
  const known = await results.get(start);
  if (known && (known.solved || !solved)) return;
  const { empties } = new Game(start);
  const first = { empties, firstTry: !helped, time: Date.now(), game: source?.id };
  await results.set(start, { ...first, ...known, solved });
}

export function nextPuzzle(): void {
  puzzle.show(null);
}

/** An effect that makes the puzzle, and defends it perfectly. */
export function runOpponent(): (() => void) | undefined {
  const now = puzzle.state.value;
  const game = puzzle.game.value;
  if (!now) return makePuzzle();
  if (game.isOver || usersTurn.value) return undefined;
  return think(
    ({ engine, signal }) =>
      unhurried(engine.analyze(game, { exactEmpties: game.empties, moves: 1, signal }), game),
    ({ moves: [{ move }] }) => puzzle.show(play(now, move)),
  );
}

function makePuzzle(): () => void {
  const [chosen, from, names] = [difficulty.value, origin.value, myNames.peek()];
  return think<Puzzle>(
    async ({ engine, signal }) => {
      const past = [...(await results.load()).values()].sort((a, b) => a.time - b.time);
      const empties = chosen === 'auto' ? puzzleDifficulty(past) : EMPTIES[chosen];
      const used = past.flatMap(({ game }) => game ?? []);
      const real =
        from === 'generated' ? [] : await ask((store) => store.puzzleGames(from, names, used));
      const games = real?.map(({ record }) => record);
      const made = await generatePuzzle(engine, { empties, games, signal });
      const game = real?.find(({ record }) => record === made.source?.record);
      const source = game &&
        made.source && {
          id: game.id,
          players: playersOf(game.record),
          move: made.source.move,
          best: made.move,
        };
      const limits = { exactEmpties: empties };
      const wantedReal = from === 'mine' || from === 'masters';
      return { start: made.position, moves: [], helped: false, limits, wantedReal, source };
    },
    (made) => puzzle.show(made),
  );
}
