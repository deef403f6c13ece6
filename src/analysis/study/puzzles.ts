import * as v from 'valibot';
import { checkArgument, ENGINE, SIGNAL } from '../../arguments.ts';
import { checkWhole } from '../../engine/options.ts';
import type { Engine } from '../../engine/types.ts';
import { RECORD } from '../../formats/arguments.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { Game, PASS, parseTranscript } from '../../rules/index.ts';
import { createRandom, type Random } from '../../rules/random.ts';

/** An endgame in which exactly one move wins. */
export interface Puzzle {
  position: string;
  /** The winning move. Every other move is proved to draw or lose. */
  move: string;
  /** The margin that it wins by, in discs. */
  score: number;
  /** Perfect play to the end, starting with `move`. Passes are written out. */
  pv: string[];
  /** For one from a real game: the very record that was given, and the move played there. */
  source?: { record: GameRecord; move: string };
}

/** What kind of puzzle to make. */
export interface PuzzleOptions {
  /** Empty squares, from 4 to 20: the more, the harder. Default: 10. */
  empties?: number;
  /** Makes the puzzle repeat, given an engine with one thread. */
  seed?: number;
  /** Real games to try first, in order. If none of them has a puzzle, one is generated. */
  games?: readonly GameRecord[];
  signal?: AbortSignal;
}

const OPTIONS = v.object({ games: v.nullish(v.array(RECORD)), signal: v.nullish(SIGNAL) });

const MIN_EMPTIES = 4;
const MAX_EMPTIES = 20;
/** With fewer moves to choose from, a guess would do. */
const MIN_CHOICES = 3;
const PLAY_DEPTH = 2;
/** Discs of noise in the choice of each move, so that no two games are alike. */
const PLAY_NOISE = 6;

/** Makes an endgame puzzle from a real game, or a close one that the engine plays against itself. */
export async function generatePuzzle(engine: Engine, options: PuzzleOptions = {}): Promise<Puzzle> {
  checkArgument('engine', engine, ENGINE);
  checkArgument('options', options, OPTIONS);
  const { empties = 10, signal } = options;
  checkWhole('empties', empties, MIN_EMPTIES, MAX_EMPTIES);
  for (const record of options.games ?? []) {
    const puzzle = await puzzleInGame(engine, record, empties, signal);
    if (puzzle) return puzzle;
  }
  const random = createRandom(options.seed);
  for (;;) {
    // Stopping a move early gives several candidates for the price of one game.
    const game = await playCloseGame(engine, empties + 1, random, signal);
    for (const move of game.legalMoves()) {
      game.play(move);
      const puzzle = game.empties === empties && (await asPuzzle(engine, game, signal));
      if (puzzle) return puzzle;
      game.undo();
    }
  }
}

async function puzzleInGame(
  engine: Engine,
  record: GameRecord,
  empties: number,
  signal?: AbortSignal,
): Promise<Puzzle | undefined> {
  const game = new Game(record.start);
  for (const move of parseTranscript(record.moves, record.size)) {
    if (game.mustPass) game.play(PASS);
    if (game.empties === empties) {
      const puzzle = await asPuzzle(engine, game, signal);
      return puzzle && { ...puzzle, source: { record, move } };
    }
    game.play(move);
  }
  return undefined;
}

/** Plays the move that keeps the score nearest to zero, since only close endings hang on one move. */
async function playCloseGame(
  engine: Engine,
  empties: number,
  random: Random,
  signal?: AbortSignal,
): Promise<Game> {
  const game = new Game();
  while (game.empties > empties && !game.isOver) {
    const { moves } = await engine.analyze(game.position, { depth: PLAY_DEPTH, signal });
    const distances = moves.map(({ score }) => Math.abs(score) + PLAY_NOISE * random());
    game.play(moves[distances.indexOf(Math.min(...distances))].move);
  }
  return game;
}

async function asPuzzle(
  engine: Engine,
  game: Game,
  signal?: AbortSignal,
): Promise<Puzzle | undefined> {
  if (game.legalMoves().length < MIN_CHOICES) return undefined;
  const { position, empties } = game;
  const { moves } = await engine.analyze(position, { exactEmpties: empties, moves: 2, signal });
  const [{ move, score, pv }, second] = moves;
  return score > 0 && second.score <= 0 ? { position, move, score, pv } : undefined;
}
