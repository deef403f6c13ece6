import type { Insights, ResultTally } from '../../analysis/coach/insights/types.ts';
import {
  describeAccuracy,
  describeRecord,
  describeShare,
  habitSections,
  type MoveSection,
  moveSections,
  resultSections,
  type Section,
  stageSection,
} from '../../analysis/report/insights-wording.ts';
import { makeCount } from '../../words/count.ts';
import { INSIGHT_WORDS } from '../../words/insights.ts';
import { paint, printable } from '../output/output.ts';
import { makeTable } from '../output/table.ts';

/** `--html` shows more, and `--json` all. */
const MOST_MOVES = 5;
const MOST_EXAMPLES = 2;
const BAR_WIDTH = 10;
const ACCURACY_COLUMN = { title: 'accuracy' };
const STAGE_COLUMNS = [ACCURACY_COLUMN, { title: 'discs lost a move' }];

export function makeInsightsReport(insights: Insights): string {
  const isReviewed = insights.reviewed > 0;
  const stages = stageSection(insights);
  const stageRows = stages.rows.map(([label, row]) => [
    label,
    describeAccuracy(row),
    row.meanLoss?.toFixed(2) ?? '-',
  ]);
  return [
    `${paint('bold', printable(insights.names.join(' / ')))}\n${describeRecord(insights)}`,
    ...(insights.habits.length > 0 ? [paint('bold', INSIGHT_WORDS.en.habits)] : []),
    ...habitSections(insights, MOST_EXAMPLES).map(listMoves),
    ...resultSections(insights).map((section) => makeResults(section, isReviewed)),
    ...(isReviewed ? [makeTable([{ title: stages.title }, ...STAGE_COLUMNS], stageRows)] : []),
    ...moveSections(insights, MOST_MOVES).map(listMoves),
  ].join('\n\n');
}

function makeResults({ title, rows }: Section<ResultTally>, isReviewed: boolean): string {
  const counts = ['games', 'won', 'drawn', 'lost'].map((name) => ({ title: name, right: true }));
  const columns = [
    { title },
    ...counts,
    { title: 'points' },
    ...(isReviewed ? [ACCURACY_COLUMN] : []),
  ];
  const cells = rows.map(([label, row]) => [
    printable(label),
    ...[row.games, row.wins, row.draws, row.losses].map(makeCount),
    `${describeShare(row).padStart(4)} ${drawShare(row)}`,
    describeAccuracy(row),
  ]);
  return makeTable(columns, cells);
}

function drawShare({ wins, draws, losses }: ResultTally): string {
  const filled = Math.round((BAR_WIDTH * (wins + draws / 2)) / Math.max(1, wins + draws + losses));
  return '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
}

/** Each position is printed, so that it can be given to `analyze` or pasted into the app. */
function listMoves({ title, note, none, count, moves }: MoveSection): string {
  if (count === 0) return `${paint('bold', title)}\n${none}`;
  const lines = moves.map(
    ([text, { position }]) => `${printable(text)}\n    ${paint('dim', position)}`,
  );
  const heading = note
    ? `${paint('bold', title)}: ${note}`
    : paint('bold', `${title}: ${makeCount(count)}`);
  return [heading, ...lines].join('\n');
}
