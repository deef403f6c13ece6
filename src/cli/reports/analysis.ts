import { gradeMove } from '../../analysis/review/grade.ts';
import type { Analysis, ScoredMove } from '../../player/index.ts';
import { type Game, makeLine, sideName } from '../../rules/index.ts';
import { marginText, scoreText } from '../../words/score.ts';
import { drawBoard } from '../output/draw-board.ts';
import { paint } from '../output/output.ts';
import { makeTable } from '../output/table.ts';
import type { Evaluation } from '../tasks/analyzing.ts';
import { describeEnd, describeWork } from './phrases.ts';

const COLUMNS = [
  { title: 'move' },
  { title: 'score', right: true },
  { title: 'doubt', right: true },
  { title: 'verdict' },
  { title: 'kind' },
  { title: 'depth', right: true },
];
/** So many moves of a line fit in 80 columns. `--json` has the rest. */
const LINE_SHOWN = 10;
const LEGEND = 'The true score is within the doubt nine times in ten.';

/** A position's scored moves, under its board. */
export function describeAnalysis(game: Game, { moves, nodes, seconds }: Analysis): string {
  const board = drawBoard(game.board, { legal: game.legalMoves() });
  if (game.result) return `${board}\n\n${describeEnd(game.result)}`;

  const rows = moves.map((scored) => {
    const { move, margin, kind, depth, pv, chance } = scored;
    const doubt = marginText(margin);
    const verdict = verdictOn(scored, moves[0]);
    const likely = chance === undefined ? [] : [`${(100 * chance).toFixed(1)}%`];
    const line = makeLine(pv, LINE_SHOWN - 3 * likely.length);
    return [move, scoreText(scored), doubt, verdict, kind, depth, ...likely, line];
  });
  const people = moves[0]?.chance === undefined ? [] : [{ title: 'chance', right: true }];
  const columns = [...COLUMNS, ...people, { title: 'line' }];
  const work = describeWork(nodes, seconds);
  const heading = `${sideName(game.turn)} to move, ${game.empties} empty. ${work}.`;
  const legend = moves.some(({ margin }) => margin > 0) ? `\n${LEGEND}` : '';
  return `${board}\n\n${heading}\n${makeTable(columns, rows)}${legend}`;
}

/** A position's evaluation, under its board. */
export function describeEvaluation(game: Game, { score, moves }: Evaluation): string {
  const board = drawBoard(game.board, { legal: game.legalMoves() });
  if (game.result) return `${board}\n\n${describeEnd(game.result)}`;
  const chances = moves.map(({ move, chance }) => `\n${move} ${(100 * chance).toFixed(1)}%`);
  const evaluation = `The evaluation is ${scoreText({ score, kind: 'search' })}.`;
  return `${board}\n\n${sideName(game.turn)} to move, ${game.empties} empty. ${evaluation}${chances.join('')}`;
}

/** The grade that a review would give these scores. `close` is too close to the best to tell. */
function verdictOn(scored: ScoredMove, best: ScoredMove): string {
  const { loss, margin, grade } = gradeMove(scored, best);
  if (grade === 'best') return paint('green', grade);
  if (grade !== 'good') return paint('red', grade);
  return loss <= margin ? paint('green', 'close') : 'worse';
}
