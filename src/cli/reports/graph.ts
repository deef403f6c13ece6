// Black's lead through a game, in characters.

import { type GraphPoint, graphRange } from '../../diagram/graph.ts';
import { makeScore } from '../../rules/index.ts';

/** Rows of the graph on each side of its axis. A character shows two steps. */
const GRAPH_ROWS = 4;
const LABEL_WIDTH = 10;
const MOST_COLUMNS = 68;

/** A column for each position: up when Black leads, down when White does, pale if in doubt. */
export function drawGraph(all: readonly GraphPoint[]): string {
  const movesPerColumn = Math.ceil(all.length / MOST_COLUMNS);
  const points = all.filter(({ played }) => played % movesPerColumn === 0);
  const range = graphRange(points);
  const steps = (lead: number): number =>
    lead < 1 ? 0 : Math.max(1, Math.round((2 * GRAPH_ROWS * lead) / range));
  const half = (side: 1 | -1, label: string, tip: string): string[] =>
    Array.from({ length: GRAPH_ROWS }, (_, row) => {
      const cells = points.map(({ score, margin = 0 }) => {
        const filled = steps(side * score) - 2 * row;
        if (filled > 0 && Math.abs(score) <= margin) return '░';
        return filled > 0 ? (filled > 1 ? '█' : tip) : ' ';
      });
      return withLabel(row === GRAPH_ROWS - 1 ? `${label} ${makeScore(range)}` : '', cells);
    });
  const axis = points.map(({ exact }) => (exact ? '─' : '~'));
  const numbers = points.reduce(
    (line, { played }, column) =>
      played % (10 * movesPerColumn) === 0 ? line.padEnd(column) + played : line,
    '',
  );
  return [
    ...half(1, 'Black', '▄').reverse(),
    withLabel('0', axis),
    ...half(-1, 'White', '▀'),
    withLabel('move', [numbers]),
  ].join('\n');
}

function withLabel(label: string, cells: readonly string[]): string {
  return `${label.padStart(LABEL_WIDTH - 1)} ${cells.join('')}`.trimEnd();
}
