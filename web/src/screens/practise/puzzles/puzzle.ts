import { batch, computed, untracked } from '@preact/signals';
import { colorName, Game } from 'flipline';
import { generatePuzzle, type Puzzle as Made, puzzleOfTheDay, themeOf } from 'flipline/analysis';
import { unhurried } from 'flipline/play';
import { PUZZLE_WORDS } from 'flipline/words';
import * as v from 'valibot';
import { extend } from '../../../game/line.ts';
import { myNames } from '../../../game/names.ts';
import { PLAYERS, playersOf } from '../../../game-store/model/players.ts';
import { ask } from '../../../game-store/page/client.ts';
import { localDate } from '../../../i18n/dates.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { think } from '../../../state/engine.ts';
import { warn } from '../../../state/notices.ts';
import { replaceAddress, route } from '../../../state/route.ts';
import { stored } from '../../../storage/stored.ts';
import { JUDGED, QUESTION, Quiz } from '../exercise/quiz.ts';
import { chooser, origin, stage, THEME, theme } from './choices.ts';
import { puzzleOfLink } from './linked.ts';
import { results } from './results.ts';

/** The level at which a wrong move in the midgame is judged. */
const LEVEL = 14;

const PUZZLE = v.object({
  ...QUESTION.entries,
  /** Whether one from a real game was asked for. */
  wantedReal: v.optional(v.boolean()),
  /** The real game, the move that was played in it, and the right one. */
  source: v.optional(
    v.object({ id: v.string(), players: PLAYERS, move: v.string(), best: v.string() }),
  ),
  /** Why the right move beats the next best, to be told once it is solved. */
  point: v.optional(v.pick(JUDGED, ['move', 'color', 'best', 'kind', 'reasons', 'merits'])),
  /** Set for a puzzle of the day. */
  day: v.optional(v.string()),
  isShared: v.optional(v.boolean()),
});

export type Puzzle = v.InferOutput<typeof PUZZLE>;

/** A midgame puzzle has its one move in `answers`. An ending is played out. */
export const isMidgame = (now: Puzzle): boolean => now.answers !== undefined;

/** Its state is `null` while the next puzzle is being made. */
export const puzzle = new Quiz('puzzle', PUZZLE, {
  isRight: ({ score }, now) => !isMidgame(now) && score > 0,
  onOutcome(now, { kind, move }) {
    if (kind === 'right') return play(now, move);
    void record(now, false);
    return now;
  },
});

const isDone = (now: Puzzle): boolean =>
  isMidgame(now) ? now.moves.length > 0 : Game.fromTranscript(now.moves.join(''), now.start).isOver;

export const solver = computed(() => new Game(puzzle.state.value?.start).turn);
export const isSolved = computed(() => puzzle.state.value !== null && isDone(puzzle.state.value));
export const usersTurn = computed(
  () => puzzle.state.value !== null && !isSolved.value && puzzle.game.value.turn === solver.value,
);

function play(now: Puzzle, move: string): Puzzle {
  const next = { ...extend(now, move), outcome: undefined };
  if (isDone(next)) void record(next, true);
  return next;
}

/** The first result of a puzzle says whether it was a first try. */
function record(now: Puzzle, solved: boolean): Promise<boolean> {
  const { start, helped, source, day } = now;
  const first = {
    empties: new Game(start).empties,
    firstTry: !helped,
    time: Date.now(),
    game: source?.id,
    day,
    isMidgame: isMidgame(now) || undefined,
  };
  return results.update(start, (known) => ({
    ...first,
    ...known,
    solved: solved || Boolean(known?.solved),
  }));
}

/** The position in a link, until its puzzle is ready. */
const linked = stored('sessionStorage', 'puzzle-link', v.nullable(v.string()), null);

export function nextPuzzle(): void {
  show(null);
}

function show(next: Puzzle | null, link: string | null = null): void {
  batch(() => {
    linked.value = link;
    puzzle.show(next);
  });
}

/**
 * An effect. A link such as `#/practise/puzzles?theme=wedge` starts on that theme, at any stage, and
 * one with a `position` sets that puzzle.
 */
export function followLink(): undefined {
  const { section, query } = route.value;
  const [asked, position] = [query.get('theme'), query.get('position')];
  untracked(() => {
    const day = puzzle.state.value?.day;
    if (section === 'daily' ? day !== localDate() : section === 'puzzles' && day) nextPuzzle();
    if (section !== 'puzzles') return;
    if (position !== null) show(null, position);
    else if (v.is(THEME, asked)) {
      theme.value = asked;
      stage.value = 'either';
      nextPuzzle();
    } else return;
    // Otherwise a reload would throw the puzzle in hand away.
    replaceAddress('#/practise/puzzles');
  });
}

/** An effect that makes the puzzle, and defends it perfectly. */
export function runOpponent(): (() => void) | undefined {
  const now = puzzle.state.value;
  const game = puzzle.game.value;
  if (!now && route.value.section === 'daily') return makeDailyPuzzle();
  if (!now) return linked.value === null ? makePuzzle() : makeLinkedPuzzle(linked.value);
  if (isSolved.value || usersTurn.value) return undefined;
  return think(
    ({ engine, signal }) =>
      unhurried(engine.analyze(game, { exactEmpties: game.empties, moves: 1, signal }), game),
    ({ moves: [{ move }] }) => puzzle.show(play(now, move)),
  );
}

function questionOf(
  { position, goal, move, nextBest, reasons, merits }: Made,
  idea?: string,
): Puzzle {
  const game = new Game(position);
  const onTheme = <Fact extends Parameters<typeof themeOf>[0]>(facts: Fact[]): Fact[] =>
    facts.filter((fact) => !idea || themeOf(fact) === idea);
  const kind = goal === 'win' ? 'exact' : 'search';
  return {
    start: position,
    moves: [],
    helped: false,
    point: {
      move: nextBest,
      best: move,
      color: colorName(game.turn),
      kind,
      reasons: onTheme(reasons),
      merits: onTheme(merits),
    },
    ...(goal === 'win'
      ? { limits: { exactEmpties: game.empties } }
      : { limits: { level: LEVEL }, answers: [move] }),
  };
}

function makeDailyPuzzle(): () => void {
  const day = localDate();
  return think(
    ({ engine, signal }) => puzzleOfTheDay(engine, day, { signal }),
    (made) => puzzle.show({ ...questionOf(made), day }),
  );
}

function makeLinkedPuzzle(position: string): () => void {
  return think(
    ({ engine, signal }) => puzzleOfLink(engine, position, { level: LEVEL, signal }),
    (made) => {
      if (!made) warn('puzzle', () => ({ text: inLanguage(PUZZLE_WORDS)().badLink }));
      show(made);
    },
  );
}

function makePuzzle(): () => void {
  const [from, names, choose] = [origin.value, myNames.peek(), chooser()];
  return think<Puzzle>(
    async ({ engine, signal }) => {
      const past = [...(await results.load()).values()].sort((a, b) => a.time - b.time);
      const options = choose(past.filter((result) => !result.isMidgame && !result.day));
      const used = past.flatMap(({ game }) => game ?? []);
      const real =
        from === 'generated' ? [] : await ask((store) => store.puzzleGames(from, names, used));
      const games = real?.map(({ record }) => record);
      const made = await generatePuzzle(engine, { ...options, games, signal });
      const game = real?.find(({ record }) => record === made.source?.record);
      const source = game &&
        made.source && {
          id: game.id,
          players: playersOf(game.record),
          move: made.source.move,
          best: made.move,
        };
      const wantedReal = from === 'mine' || from === 'masters';
      return { ...questionOf(made, options.theme), wantedReal, source };
    },
    (made) => puzzle.show(made),
  );
}
