import * as v from 'valibot';
import { checkArgument, ENGINE, GAME } from '../../arguments.ts';
import type { Engine } from '../../engine/types.ts';
import { RECORD } from '../../formats/arguments.ts';
import { type GameRecord, toGame, toRecord } from '../../formats/record/record.ts';
import { loadModel } from '../../people/load.ts';
import type { ScoredMove } from '../../player/index.ts';
import { BLACK, finalScore, type Game, PASS, roundScore } from '../../rules/index.ts';
import { XOT_MOVES } from '../../rules/transcript.ts';
import { REVIEW_OPTIONS } from '../arguments.ts';
import { findHighlights, hardFinds } from '../coach/highlights.ts';
import { withKeyMoments } from '../coach/key-moments.ts';
import { findOpening } from '../explorer/openings.ts';
import { Judge } from './judge.ts';
import { lossesOf } from './losses.ts';
import { lessonRatings, performanceOf, seeAsPeople } from './performance.ts';
import type { Review, ReviewedMove, ReviewOptions, Value } from './types.ts';

/** What a position is worth to the side to move, and the line that gets it. */
type Continuation = Omit<ScoredMove, 'move'>;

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
  checkArgument('engine', engine, ENGINE);
  checkArgument('game', source, v.union([GAME, RECORD]));
  checkArgument('options', options, REVIEW_OPTIONS);
  const record = 'legalMoves' in source ? toRecord(source) : source;
  const { xot = record.xot, signal, onProgress } = options;
  signal?.throwIfAborted();
  const game = toGame(record);
  const model = await loadModel();
  const opening = findOpening(game);
  const judge = new Judge(engine, game.size, options);

  const played = game.history.filter(({ move }) => move !== PASS).length;
  const total = Math.max(0, played - (xot ? XOT_MOVES : 0));
  let next = await lastContinuation(game, judge);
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
    const { verdict, best } = await judge.judge(game, move, proved);
    const afterPass = game.history.at(-1)?.move === PASS;
    const reviewed = { number: played - moves.length, ...verdict, key: false, afterPass };
    next = best;
    moves.unshift(reviewed);
    onProgress?.(structuredClone({ move: reviewed, final, done: moves.length, total }));
  }

  const { black, white, date, event, result, start, discs, finished } = structuredClone(record);
  const losses = { black: lossesOf(moves, 'black'), white: lossesOf(moves, 'white') };
  const about = { black, white, date, event, result, start, transcript: record.moves };
  const seen = seeAsPeople(model, { ...about, moves });
  const performance = performanceOf(model, start, seen);
  const ratings = lessonRatings(model, performance);
  const highlights = await findHighlights(engine, hardFinds(seen, ratings), options);
  const findings = {
    opening,
    final,
    performance,
    losses,
    highlights,
    moves: withKeyMoments(seen, ratings),
  };
  return { ...about, discs, finished, ...findings };
}

async function lastContinuation(game: Game, judge: Judge): Promise<Continuation> {
  if (!game.isOver) return judge.best(game);
  return { score: finalScore(game.board, game.turn), margin: 0, kind: 'exact', depth: 0, pv: [] };
}

function forBlack(game: Game, { score, margin, kind, depth }: Continuation): Value {
  return { score: roundScore(game.turn === BLACK ? score : -score), margin, kind, depth };
}
