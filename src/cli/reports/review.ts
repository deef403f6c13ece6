import {
  describeAllLosses,
  describeGame,
  describeHighlight,
  describeMistake,
  describeMoves,
  describePerformances,
  describePlayers,
  LEGEND,
  LOSS_COLUMNS,
  MOVE_COLUMNS,
  numberMove,
} from '../../analysis/report/wording.ts';
import { graphOf } from '../../analysis/review/graph.ts';
import type { Review } from '../../analysis/review/types.ts';
import { REVIEW_WORDS } from '../../words/review.ts';
import { scoreText } from '../../words/score.ts';
import { paint, printable } from '../output/output.ts';
import { makeTable } from '../output/table.ts';
import { drawGraph } from './graph.ts';

/** So many moves of a line fit in 80 columns. `--json` has the rest. */
const LONGEST_LINE = 6;
/** A review for the terminal. The summary comes last, where it stays on the screen. */
export function makeReviewReport(review: Review): string {
  const { moves, final } = review;
  const rows = describeMoves(review, LONGEST_LINE).map(highlight);
  const last = `The last position is ${scoreText(final)} for Black.`;
  const heading = `${paint('bold', printable(describePlayers(review)))}\n${printable(describeGame(review))}`;
  if (moves.length === 0) return `${heading}\nThere are no moves to review. ${last}`;
  return [
    heading,
    `${makeTable(MOVE_COLUMNS, rows)}\n${paint('dim', LEGEND.join('\n'))}`,
    drawGraph(graphOf(review)) + (review.finished ? '' : `\n${last}`),
    makeTable(LOSS_COLUMNS, describeAllLosses(review)),
    tellStory(review),
    describePerformances(review)
      .map((line) => paint('bold', line))
      .join('\n'),
  ].join('\n\n');
}

/** The moves that mattered, and those that were well found. */
function tellStory({ moves, highlights }: Review): string {
  const turns = moves.filter((move) => move.changedResult);
  const keys = moves
    .filter((move) => move.key)
    .map((move) => wrap(numberMove(move) + describeMistake(move).join(' ')));
  const praise = highlights.map((found) => wrap(numberMove(found) + describeHighlight(found)));
  const isProved = moves.every(({ kind }) => kind === 'exact');
  const result =
    turns.length > 0
      ? `The result changed at move${turns.length > 1 ? 's' : ''} ${turns.map(({ number }) => number).join(', ')}.`
      : `No move ${isProved ? 'changed' : 'is known to have changed'} the result.`;
  const title = keys.length > 0 ? [paint('bold', REVIEW_WORDS.en.keyMoments)] : [];
  return [...title, ...keys, ...praise, result].join('\n');
}

/** Breaks a paragraph between words to fit 80 columns, and indents all but its first line. */
function wrap(text: string): string {
  return (text.match(/\S.{0,74}(?=\s|$)/g) ?? []).join('\n    ');
}

function highlight(row: string[]): string[] {
  return row.map((cell) => {
    if (cell.endsWith('?!')) return paint('dim', cell);
    return cell.endsWith('?') ? paint(cell.endsWith('??') ? 'red' : 'yellow', cell) : cell;
  });
}
