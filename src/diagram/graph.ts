// Black's lead through a game, as SVG for a page that holds `GRAPH_STYLE`.

import { escape as escapeXml } from 'html-escaper';
import { makeScore } from '../rules/score.ts';

const GRAPH_STEP = 8;
const WIDTH = 600;
const HALF_HEIGHT = 80;

/** The value of one of a game's positions, for Black. */
export interface GraphPoint {
  /** How many moves lead to it. */
  played: number;
  score: number;
  /** How far from `score` the true value may lie. */
  margin?: number;
  exact: boolean;
}

/** A link on the graph's line, for the move that `color` made after `played` moves. */
export interface GraphDot {
  played: number;
  color: 'black' | 'white';
  title: string;
  href: string;
  large?: boolean;
}

export const GRAPH_STYLE = `
.graph text{fill:currentColor;font-size:12px}.graph .grid{stroke:#8885}.graph polygon{fill:#3a9d6426}
.graph .band{fill:#3a9d6440}.graph polyline{fill:none;stroke:#3a9d64;stroke-width:2.5;stroke-linejoin:round}
.graph .estimate{stroke-dasharray:5 3;stroke-width:2}.graph circle{stroke:#e5484d;stroke-width:2}
.by-black{fill:#111}.by-white{fill:#fff}
@media(max-width:30rem){.graph text{font-size:18px}.graph circle{r:7px}.graph .large{r:10px}}`;

/** The score at the top of a graph of these points: the least multiple of 8 that holds them. */
export function graphRange(points: readonly GraphPoint[]): number {
  const widest = Math.max(1, ...points.map(({ score }) => Math.abs(score)));
  return GRAPH_STEP * Math.ceil(widest / GRAPH_STEP);
}

/** The line is dashed where it is an estimate, and a band around it shows the margins. */
export function drawGraph(
  points: readonly GraphPoint[],
  dots: readonly GraphDot[],
  label: string,
): string {
  const range = graphRange(points);
  const [first, last] = [points[0].played, points[points.length - 1].played];
  const x = (played: number): number =>
    Math.round((WIDTH * (played - first)) / Math.max(1, last - first));
  const y = (score: number): number =>
    Math.round(-HALF_HEIGHT * Math.max(-1, Math.min(1, score / range)));
  /** `side` is 1 for the band's upper edge, and -1 for its lower. */
  const line = (part: readonly GraphPoint[], side = 0): string =>
    part
      .map(({ played, score, margin = 0 }) => `${x(played)} ${y(score + side * margin)}`)
      .join(' ');
  const lastEstimate = points.findLastIndex(({ exact }) => !exact);
  const estimates = points.slice(0, lastEstimate + 2);

  const levels = [range, 0, -range].map(
    (score) =>
      `<path class="grid" d="M0 ${y(score)}h${WIDTH}"/><text x="-8" y="${y(score) + 4}" text-anchor="end">${score ? makeScore(score) : 0}</text>`,
  );
  const movesPerNumber = 10 * Math.max(1, Math.ceil((last - first) / 100));
  const numbers = points
    .filter(({ played }) => played % movesPerNumber === 0)
    .map(
      ({ played }) =>
        `<text x="${x(played)}" y="${HALF_HEIGHT + 18}" text-anchor="middle">${played}</text>`,
    );
  const links = dots.map(({ played, color, title, href, large }) => {
    const score = points.find((point) => point.played === played)?.score ?? 0;
    const circle = `class="by-${color}${large ? ' large' : ''}" cx="${x(played)}" cy="${y(score)}" r="${large ? 7 : 4.5}"`;
    return `<a href="${escapeXml(href)}"><circle ${circle}><title>${escapeXml(title)}</title></circle></a>`;
  });
  return [
    `<svg class="graph" viewBox="-48 ${-HALF_HEIGHT - 10} ${WIDTH + 62} ${2 * HALF_HEIGHT + 34}" role="group" aria-label="${escapeXml(label)}">`,
    ...levels,
    ...numbers,
    `<polygon points="0 0 ${line(points)} ${x(last)} 0"/>`,
    points.some(({ margin }) => margin)
      ? `<polygon class="band" points="${line(estimates, 1)} ${line(estimates.toReversed(), -1)}"/>`
      : '',
    lastEstimate < 0 ? '' : `<polyline class="estimate" points="${line(estimates)}"/>`,
    `<polyline points="${line(points.slice(lastEstimate + 1))}"/>`,
    ...links,
    '</svg>',
  ].join('');
}
