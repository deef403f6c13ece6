import { DEFAULT_LEVEL } from '../../engine/levels.ts';
import type { AnalyzeOptions, Engine } from '../../engine/types.ts';
import { SIDES } from '../../rules/color.ts';
import { ENDGAME_EMPTIES } from '../../rules/endgame.ts';
import { countSquares, emptiesOf } from '../../rules/position-text.ts';
import { equivalentMoves } from '../equivalent.ts';
import { gradeMove, isMistake } from '../review/grade.ts';
import type { Ratings, SeenMove } from '../review/performance.ts';
import type { Highlight, JudgeOptions, ReviewedMove } from '../review/types.ts';
import { chanceLost } from './chances.ts';
import { explain } from './reasons/explain.ts';

/** Every candidate gets a quick search, and the few that stand out most get a deeper one. */
const GLANCE_LEVEL = 3;
const CONFIRMING_LEVEL = 10;
const MOST_TRIED = 3;
/** With fewer moves to choose from, a guess would do. */
const MIN_CHOICES = 3;
/** A move is hard to find if a player of its side's rating plays it less often than this. */
const MOST_CHANCE = 0.4;
/** With fewer discs on the board, players know their moves by heart, so none is praised. */
const BY_HEART_DISCS = 10;

/** The best moves that most players of their side's rating would have missed. */
export function hardFinds(seen: readonly SeenMove[], ratings: Ratings): ReviewedMove[] {
  return seen.flatMap(({ reviewed, prospect }) => {
    const { grade, position, move, color } = reviewed;
    if (grade !== 'best' || prospect.moves.length < MIN_CHOICES) return [];
    if (countSquares(position) - emptiesOf(position) < BY_HEART_DISCS) return [];
    const chance = prospect.chanceOf([move, ...equivalentMoves(position, move)], ratings[color]);
    return chance < MOST_CHANCE ? reviewed : [];
  });
}

/** For each side, one of these moves where every other was clearly worse, if there is one. */
export async function findHighlights(
  engine: Engine,
  moves: readonly ReviewedMove[],
  { level = DEFAULT_LEVEL, depth, time, signal }: JudgeOptions,
): Promise<Highlight[]> {
  function compare(move: ReviewedMove, most: number, exactEmpties = 0): Promise<Gap | undefined> {
    const limit = depth ? { depth: Math.min(depth, most) } : { level: Math.min(level, most) };
    return gapOf(engine, move, { ...limit, exactEmpties, time, signal });
  }

  const highlights: Highlight[] = [];
  for (const side of SIDES) {
    const glanced: Gap[] = [];
    for (const move of moves.filter((move) => move.color === side)) {
      const gap = await compare(move, GLANCE_LEVEL);
      if (gap) glanced.push(gap);
    }
    for (const { move } of glanced.sort((a, b) => b.chance - a.chance).slice(0, MOST_TRIED)) {
      const gap = await compare(move, CONFIRMING_LEVEL, provedEmpties(move));
      if (!gap?.isClear) continue;
      highlights.push(gap.highlight);
      break;
    }
  }
  return highlights.sort((a, b) => a.number - b.number);
}

/**
 * The empties to prove from, if the review proved this move. A wipe-out is exact early on, yet its
 * rivals cannot be proved.
 */
function provedEmpties({ kind, depth, position }: ReviewedMove): number {
  const empties = emptiesOf(position);
  return kind === 'exact' && depth >= empties && empties <= ENDGAME_EMPTIES ? empties : 0;
}

/** How far a move is ahead of the next best. */
interface Gap {
  move: ReviewedMove;
  chance: number;
  isClear: boolean;
  highlight: Highlight;
}

async function gapOf(
  engine: Engine,
  reviewed: ReviewedMove,
  limits: AnalyzeOptions,
): Promise<Gap | undefined> {
  const { number, color, move, position } = reviewed;
  const [first, second] = (await engine.analyze(position, { ...limits, moves: 2 })).moves;
  if (first.move !== move || first.depth !== second?.depth) return undefined;
  const grading = gradeMove(second, first);
  const kind = first.kind === 'exact' ? second.kind : first.kind;
  const lines = { line: second.pv, bestLine: first.pv };
  const { merits } = explain({ position, ...lines, loss: grading.loss, exact: kind === 'exact' });
  return {
    move: reviewed,
    chance: chanceLost({ position, score: second.score, bestScore: first.score }),
    isClear: isMistake(grading) && merits.length > 0,
    highlight: { number, color, move, kind, second: second.move, gain: grading.loss, merits },
  };
}
