import { EngineError } from '../../engine/errors.ts';
import type { Engine } from '../../engine/types.ts';
import { type GameRecord, toGame, toRecord } from '../../formats/record.ts';
import type { AnalyzeOptions, ScoredMove } from '../../player/index.ts';
import { BLACK, colorName, finalScore, Game, PASS, roundScore } from '../../rules/index.ts';
import { findOpening } from '../explorer/openings.ts';
import { Comparer, type Comparison } from './compare.ts';
import { ENDGAME_EMPTIES, judge, lossesOf } from './losses.ts';
import type { Review, ReviewedMove, ReviewOptions, Value } from './types.ts';

const XOT_MOVES = 8;

/** What a position is worth to the side to move, and the line that gets it. */
type Line = Omit<ScoredMove, 'move'>;

/**
 * Scores each move of a game beside the best one. It works from the last move backwards: each
 * search then finds the game's own line in the table, and each proof gives the score of the move
 * before it.
 */
export async function reviewGame(
  engine: Engine,
  source: GameRecord | Game,
  options: ReviewOptions = {},
): Promise<Review> {
  const record = source instanceof Game ? toRecord(source) : source;
  const { book, xot = record.xot, signal, onProgress } = options;
  if (record.size !== 8) {
    const size = `${record.size}×${record.size}`;
    throw new EngineError('unsupported-size', `only 8×8 games can be reviewed, not ${size}`);
  }
  signal?.throwIfAborted();
  const game = toGame(record);
  const opening = findOpening(game);
  const comparer = new Comparer(engine, book, { ...limitsOf(options), signal });

  const played = game.history.filter(({ move }) => move !== PASS).length;
  const total = Math.max(0, played - (xot ? XOT_MOVES : 0));
  let next = await lastLine(game, comparer);
  const final = forBlack(game, next);
  const moves: ReviewedMove[] = [];
  while (moves.length < total) {
    signal?.throwIfAborted();
    const move = game.undo()?.move ?? PASS;
    const reply = { ...next, move, score: -next.score, pv: [move, ...next.pv] };
    if (move === PASS) {
      next = reply;
      continue;
    }
    const proved = next.kind === 'exact' ? { ...reply, depth: game.empties } : undefined;
    const comparison = await comparer.compare(game, move, proved);
    const reviewed = describe(game, played - moves.length, comparison);
    next = comparison.best;
    moves.unshift(reviewed);
    onProgress?.(structuredClone({ move: reviewed, final, done: moves.length, total }));
  }

  const { black, white, date, event, result, start, discs, finished } = structuredClone(record);
  const losses = { black: lossesOf(moves, 'black'), white: lossesOf(moves, 'white') };
  const about = { black, white, date, event, result, start, transcript: record.moves };
  return { ...about, discs, finished, opening, final, losses, moves };
}

function limitsOf({ level, depth, time, exactEmpties }: ReviewOptions): AnalyzeOptions {
  const depthAlone = depth !== undefined && level === undefined;
  return { level, depth, time, exactEmpties: exactEmpties ?? (depthAlone ? 0 : ENDGAME_EMPTIES) };
}

async function lastLine(game: Game, comparer: Comparer): Promise<Line> {
  if (!game.isOver) return comparer.best(game);
  const end = { score: finalScore(game.board, game.turn), margin: 0, depth: 0, pv: [] };
  return { ...end, kind: 'exact' };
}

function forBlack(game: Game, { score, kind, depth }: Value): Value {
  return { score: roundScore(game.turn === BLACK ? score : -score), kind, depth };
}

function describe(game: Game, number: number, { played, best }: Comparison): ReviewedMove {
  const [score, bestScore] = [roundScore(played.score), roundScore(best.score)];
  const top = bestScore > score ? best : played;
  return {
    number,
    color: colorName(game.turn),
    move: played.move,
    score,
    best: top.move,
    bestScore,
    ...judge(score, bestScore),
    // A loss is proved only if both of its scores are.
    kind: played.kind === 'exact' ? best.kind : played.kind,
    depth: Math.min(played.depth, best.depth),
    pv: [...top.pv],
    afterPass: game.history.at(-1)?.move === PASS,
    position: game.position,
  };
}
