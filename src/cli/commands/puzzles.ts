import { type Command, InvalidArgumentError, Option } from 'commander';
import { THEMES, type Theme } from '../../analysis/coach/reasons/themes.ts';
import { describeTask, makeWorksheet } from '../../analysis/report/worksheet.ts';
import type { Puzzle } from '../../analysis/study/puzzle.ts';
import { type Range, shuffled } from '../../analysis/study/puzzle-candidates.ts';
import { findPuzzles, STAGE_LIMITS, WIDE } from '../../analysis/study/puzzles.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { MAX_RATING, MIN_RATING } from '../../people/ratings.ts';
import { ENDGAME_EMPTIES, Game } from '../../rules/index.ts';
import { createRandom } from '../../rules/random.ts';
import { pluralize } from '../../words/count.ts';
import { LANGUAGES, type Language } from '../../words/language.ts';
import { scoreText } from '../../words/score.ts';
import { addFlags, ENGINE_FLAGS, type Flags } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { readGames } from '../input/input.ts';
import { openEngine } from '../open/engine.ts';
import { drawBoard } from '../output/draw-board.ts';
import { print, printJson, reportError, warn } from '../output/output.ts';
import { HTML_PAGE, openOutput } from '../output/output-file.ts';
import { startProgress } from '../output/progress.ts';

interface PuzzlesFlags extends Flags {
  count: number;
  empties?: Range;
  theme?: Theme;
  title?: string;
  language: Language;
}

export function define(command: Command): void {
  const ratings = `${MIN_RATING} to ${MAX_RATING}`;
  command
    .description("find puzzles in games, or in the engine's own play")
    .argument('[input...]', 'files or folders of games, or - for standard input')
    .option('--count <n>', 'how many puzzles', integer(1), 6)
    .option('--empties <n>', 'empty squares, such as 10 or 8-12', parseEmpties)
    .addOption(new Option('--theme <theme>', 'the idea of the right move').choices(THEMES))
    .option(
      '--rating <rating>',
      `for players of this rating, ${ratings}`,
      integer(MIN_RATING, MAX_RATING),
    )
    .option('--html <file>', 'write a worksheet to print')
    .option('--title <text>', "the worksheet's title")
    .addOption(
      new Option('--language <code>', "the worksheet's language").choices(LANGUAGES).default('en'),
    );
  addFlags(command, 'seed', ...ENGINE_FLAGS, 'force', 'json').action(run);
}

function parseEmpties(text: string): Range {
  const [, least, most = least] = /^(\d+)(?:-(\d+))?$/.exec(text.trim()) ?? [];
  const limits = Object.values(STAGE_LIMITS);
  const range = [Number(least), Number(most)] as const;
  if (limits.some(([min, max]) => min <= range[0] && range[0] <= range[1] && range[1] <= max))
    return range;
  const [ending, midgame] = limits.map((limit) => limit.join(' to '));
  throw new InvalidArgumentError(
    `Give a number or a range: ${ending} for endings, or ${midgame} for the midgame.`,
  );
}

async function run(inputs: string[], flags: PuzzlesFlags, command: Command): Promise<void> {
  const { count, theme, rating, seed } = flags;
  const out = await openOutput(command, 'html', HTML_PAGE, inputs);
  const games = inputs.length > 0 ? await readInAnyOrder(inputs, seed) : undefined;
  // Few games have a puzzle at one given size, and few endings hang on a wedge.
  const empties = flags.empties ?? (theme === 'wedge' ? WIDE.midgame : games && WIDE.endgame);
  const stage = empties && empties[0] > ENDGAME_EMPTIES ? 'midgame' : 'endgame';
  const engine = await openEngine(flags);
  const progress = startProgress('Finding', count);
  const puzzles: Puzzle[] = [];
  try {
    for await (const puzzle of findPuzzles(engine, {
      games,
      empties,
      stage,
      theme,
      rating,
      seed,
    })) {
      puzzles.push(puzzle);
      if (flags.json) await printJson(asJson(puzzle));
      else if (!out) await print(describe(puzzle, puzzles.length));
      progress.update(puzzles.length);
      if (puzzles.length === count) break;
    }
  } finally {
    progress.stop();
    await engine.close();
  }
  if (puzzles.length < count) {
    const where = games
      ? `in ${pluralize(games.length, 'game')}, which give at most one each`
      : 'of that kind';
    warn(`found only ${puzzles.length} of ${pluralize(count, 'puzzle')} ${where}`);
  }
  if (puzzles.length > 0) await out?.write(makeWorksheet(puzzles, flags.language, flags.title));
  else if (out) reportError('no worksheet was written', out.path);
}

/** Shuffles the games, so that another run on the same games finds other puzzles. */
async function readInAnyOrder(inputs: string[], seed?: number): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  for await (const record of readGames(inputs)) games.push(record);
  return shuffled(games, createRandom(seed));
}

function asJson({ position, move, score, pv, goal, themes, rating, source }: Puzzle): object {
  const { black, white, event, date } = source?.record ?? {};
  const game = source && { black, white, event, date, move: source.move };
  return { position, move, score, pv, goal, themes, rating, game };
}

function describe(puzzle: Puzzle, number: number): string {
  const { position, move, score, pv, goal } = puzzle;
  const kind = goal === 'win' ? 'exact' : 'search';
  const answer = `Answer: ${move} (${scoreText({ score, kind })}). Line: ${pv.join(' ')}`;
  return `${number}. ${describeTask(puzzle, 'en')}\n${drawBoard(new Game(position).board)}\n${position}\n${answer}\n`;
}
