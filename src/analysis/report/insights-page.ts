import { escape as escapeHtml } from 'html-escaper';
import { defineBoard } from '../../diagram/position.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';
import { pluralize } from '../../words/count.ts';
import { INSIGHT_WORDS } from '../../words/insights.ts';
import { REVIEW_WORDS } from '../../words/review.ts';
import type { Insights, LossTally, ResultTally } from '../coach/insights/types.ts';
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
} from './insights-wording.ts';
import { drawMistake, MARKS_LEGEND, makePage } from './page.ts';

const MOST_FIGURES = 12;
const MOST_EXAMPLES = 3;

const STYLE = `
h2{margin-top:2rem}.bars{width:100%;table-layout:fixed}.bars th{overflow-wrap:anywhere}
.bars tbody th{font-weight:400}.bars td{vertical-align:top}.bars .note{font-size:.75rem}
.bar{display:flex;height:.875rem;margin-top:.3rem;gap:1px}.bar i{min-width:0}
.wins{background:#3a9d64}.draws{background:#999}.losses{background:#e5484d}.accuracy{background:#3f83d6}`;

/** One HTML page of a player's insights, as bars and diagrams. It loads nothing. */
export function makeInsightsPage(insights: Insights): string {
  const results = resultSections(insights);
  const stages = insights.reviewed > 0 ? [stageSection(insights)] : [];
  const lists = moveSections(insights, MOST_FIGURES);
  const habits = habitSections(insights, MOST_EXAMPLES);
  const sizes = [...habits, ...lists].flatMap(({ moves }) =>
    moves.map(([, { position }]) => sizeOfPosition(position)),
  );
  const [byColor, ...otherResults] = results;
  const charts = [byColor, ...stages, ...otherResults].map((one) =>
    makeChart(one, insights.reviewed > 0),
  );
  const body = `<h1>${escapeHtml(insights.names[0])}</h1>
<p>${describeRecord(insights)}</p>
<p class="note">A bar of results shows games won in green, drawn in grey and lost in red. ${MARKS_LEGEND}${[...new Set(sizes)].map(defineBoard).join('')}</p>
${habits.length > 0 ? `<h2>${INSIGHT_WORDS.en.habits}</h2>` : ''}
${habits.map(makeFigures).join('\n')}
${charts.join('\n')}
${lists.map(makeFigures).join('\n')}`;
  return makePage(`Insights: ${insights.names[0]}`, STYLE, body);
}

/** A table whose cells are bars. */
function makeChart({ title, rows }: Section<LossTally | ResultTally>, isReviewed: boolean): string {
  const bar = (parts: string): string => `<div class="bar">${parts}</div>`;
  const results = (row: ResultTally): string => {
    const parts = (['wins', 'draws', 'losses'] as const).map(
      (name) => `<i class="${name}" style="flex:${row[name]}"></i>`,
    );
    return `<td>${bar(parts.join(''))}<span class="note">${describeShare(row)} (${pluralize(row.games, 'game')})</span>`;
  };
  const accuracy = (row: LossTally): string =>
    `<td>${bar(`<i class="accuracy" style="width:${row.accuracy ?? 0}%"></i>`)}<span class="note">${describeAccuracy(row)}</span>`;
  const lines = rows.map(
    ([label, row]) =>
      `<tr><th scope="row">${escapeHtml(label)}${'games' in row ? results(row) : '<td>'}${isReviewed ? accuracy(row) : ''}`,
  );
  const heading = `<tr><td>${'games' in rows[0][1] ? `<th>${INSIGHT_WORDS.en.results}` : '<td>'}${isReviewed ? `<th>${REVIEW_WORDS.en.accuracy}` : ''}`;
  return `<h2>${title}</h2><table class="bars"><thead>${heading}<tbody>\n${lines.join('\n')}</table>`;
}

function makeFigures({ title, note, none, count, moves }: MoveSection): string {
  if (count === 0) return `<h2>${title}</h2><p>${none}</p>`;
  const figures = moves.map(([text, move]) => {
    const position = `<span class="note">${escapeHtml(move.position)}</span>`;
    return `<figure>${drawMistake(move)}<figcaption>${escapeHtml(text)}<details><summary class="note">Position</summary>${position}</details></figcaption></figure>`;
  });
  const heading = note ? `<h3>${title}</h3><p>${note}</p>` : `<h2>${title}: ${count}</h2>`;
  return `${heading}<div class="figures">\n${figures.join('\n')}\n</div>`;
}
