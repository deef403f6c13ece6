// What makes a position a puzzle.

import type { Engine, ScoredMove } from '../../engine/types.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { isPuzzleEnding } from '../../rules/endgame.ts';
import type { Game } from '../../rules/index.ts';
import { type Explanation, explain } from '../coach/reasons/explain.ts';
import { Grid } from '../coach/reasons/grid.ts';
import { type Theme, themeOf } from '../coach/reasons/themes.ts';
import type { Merit, Reason } from '../coach/reasons/types.ts';
import { gradeMove, isMistake } from '../review/grade.ts';

/** A position with exactly one right move. */
export interface Puzzle {
  position: string;
  /**
   * `win`, with up to 20 empty squares (14 above 8×8): every other move is proved to draw or lose.
   * `best`, with more: a search finds that every other move is a mistake.
   */
  goal: 'win' | 'best';
  move: string;
  /** In discs. For `win` it is the margin of the win, and for `best` an estimate. */
  score: number;
  /** Best play, starting with `move`; for `win`, to the end. Passes are written out. */
  pv: string[];
  /** The best of the wrong moves. */
  nextBest: string;
  /** What `move` achieves, and what is wrong with `nextBest`, the weightiest first. */
  merits: Merit[];
  reasons: Reason[];
  /** The ideas behind the first merit and the first reason, and a wedge wherever it comes. */
  themes: Theme[];
  /** Given if a rating was asked for. */
  rating?: number;
  /** For one from a real game: the very record that was given, and the move played there. */
  source?: { record: GameRecord; move: string };
}

/** With fewer moves to choose from, a guess would do. */
const MIN_CHOICES = 3;
/** A quick search turns most positions away, and only the rest get the full one. */
const SIFTING_DEPTH = 4;
const SIFTING_GAP = 4;
const MIDGAME_LEVEL = 14;
const MIDGAME_GAP = 6;
/** A game that is already decided by more discs than this does not hang on the move. */
const DECIDED = 12;
/** Nearly every good move of an ending keeps more discs for good, so that shows no idea. */
const MERE_COUNTS = new Set(['stable', 'missedStable', 'gainsStable']);
/** With up to this many empty squares, a proof is as quick as the sifting search. */
const QUICK_PROOF = 12;

/** The position as a puzzle, if it is one and is about the theme. */
export async function asPuzzle(
  engine: Engine,
  game: Game,
  { theme, signal }: { theme?: Theme; signal?: AbortSignal },
): Promise<Puzzle | undefined> {
  if (game.legalMoves().length < MIN_CHOICES) return undefined;
  const { position, empties } = game;
  if (theme === 'wedge' && !hasWeakEdge(game)) return undefined;
  const goal = isPuzzleEnding(game) ? 'win' : 'best';
  if (empties > QUICK_PROOF) {
    const { moves } = await engine.analyze(position, { depth: SIFTING_DEPTH, moves: 2, signal });
    if (!standsOut(moves, goal === 'best' ? SIFTING_GAP : 0)) return undefined;
    if (theme && !ideasOf(position, moves).themes.includes(theme)) return undefined;
  }
  const limits = goal === 'win' ? { exactEmpties: empties } : { level: MIDGAME_LEVEL };
  const { moves } = await engine.analyze(position, { ...limits, moves: 2, signal });
  const [{ move, score, pv }, second] = moves;
  if (goal === 'win' ? score <= 0 || second.score > 0 : !isOnlyGoodMove(moves, game))
    return undefined;
  const ideas = ideasOf(position, moves);
  if (theme && !ideas.themes.includes(theme)) return undefined;
  return { position, goal, move, score, pv, nextBest: second.move, ...ideas };
}

/** An edge with a gap of one square, as in `-XX-X---`, or an unbalanced one, as in `-OOOOO--`. */
const WEAK_EDGE = /[XO]-[XO]|^-[XO]{5,}--$|^--[XO]{5,}-$/;

/** A puzzle on wedges needs such an edge, so this spares most positions a search. */
function hasWeakEdge({ position, size }: Game): boolean {
  const edge = (first: number, step: number): string =>
    Array.from({ length: size }, (_, index) => position[first + index * step]).join('');
  const edges = [edge(0, 1), edge(0, size), edge(size - 1, size), edge(size * (size - 1), 1)];
  return edges.some((squares) => WEAK_EDGE.test(squares));
}

function isOnlyGoodMove([best, second]: ScoredMove[], { board }: Game): boolean {
  // A corner that is there for the taking is too obvious to be a puzzle.
  const isCorner = new Grid(board).isCorner(best.move);
  return !isCorner && standsOut([best, second], MIDGAME_GAP) && isMistake(gradeMove(second, best));
}

function ideasOf(
  position: string,
  [best, second]: ScoredMove[],
): Explanation & { themes: Theme[] } {
  const loss = best.score - second.score;
  const exact = best.kind === 'exact' && second.kind === 'exact';
  const { merits, reasons } = explain({
    position,
    line: second.pv,
    bestLine: best.pv,
    loss,
    exact,
  });
  const themes = [merits.at(0), reasons.at(0)].flatMap(
    (fact) => (fact && !MERE_COUNTS.has(fact.kind) && themeOf(fact)) || [],
  );
  // A wedge is rare, and worth seeing even where something else weighs more.
  if ([...merits, ...reasons].some((fact) => themeOf(fact) === 'wedge')) themes.push('wedge');
  return { merits, reasons, themes: [...new Set(themes)] };
}

function standsOut([best, second]: ScoredMove[], gap: number): boolean {
  return best.score - second.score >= gap && best.score > -DECIDED && second.score < DECIDED;
}
