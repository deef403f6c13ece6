import * as v from 'valibot';
import { checkArgument, NUMBER } from '../../arguments.ts';
import type { ScoredMove } from '../../player/index.ts';
import { roundScore } from '../../rules/index.ts';
import { GRADED } from '../arguments.ts';
import type { Verdict } from './types.ts';

type Estimate = Pick<ScoredMove, 'score' | 'margin'>;
type Grading = Pick<Verdict, 'loss' | 'margin' | 'grade' | 'changedResult'>;

const ESTIMATE = v.object({ score: NUMBER, margin: NUMBER }, 'a scored move');

const MISTAKE = 4;
const BLUNDER = 10;
// `npm run bench -- loss-margins` fits these two.
/** How far the errors of two moves of one position go together, and so cancel in a loss. */
const SIBLING_CORRELATION = 0.2;
/**
 * The margin of the best move's own loss, as a share of its score's margin: another move may truly
 * be better.
 */
const SHARE_IF_BEST = 0.75;

/** What a move cost, how sure that is, and whether that is sure enough for blame. */
export function gradeMove(played: Estimate, best: Estimate): Grading {
  checkArgument('played', played, ESTIMATE);
  checkArgument('best', best, ESTIMATE);
  const loss = roundScore(best.score - played.score);
  const margin = lossMargin(played, best);
  if (loss <= margin) {
    return { loss, margin, grade: loss > 0 ? 'good' : 'best', changedResult: false };
  }
  const least = best.score - best.margin;
  const most = played.score + played.margin;
  const changedResult = (least > 0 && most <= 0) || (least >= 0 && most < 0);
  const grade = loss >= MISTAKE || changedResult ? 'mistake' : 'good';
  return { loss, margin, grade: loss >= BLUNDER ? 'blunder' : grade, changedResult };
}

function lossMargin(played: Estimate, best: Estimate): number {
  const [a, b] = [played.margin, best.margin];
  const margin =
    played === best
      ? SHARE_IF_BEST * a
      : Math.sqrt(a * a + b * b - 2 * SIBLING_CORRELATION * a * b);
  // Rounded up, as 0 means a proof.
  return Math.ceil(10 * margin) / 10;
}

/** Whether a move is a mistake or a blunder. */
export function isMistake(move: Pick<Verdict, 'grade'>): boolean {
  checkArgument('move', move, GRADED);
  return move.grade === 'mistake' || move.grade === 'blunder';
}

/** Whether a move seems to lose as much as a mistake, but the search cannot tell. */
export function isDoubtful(move: Pick<Verdict, 'grade' | 'loss'>): boolean {
  checkArgument('move', move, GRADED);
  return move.grade === 'good' && move.loss >= MISTAKE;
}
