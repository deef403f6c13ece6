// The words and figures that the terminal and the page of insights share.
import type {
  Insights,
  LossTally,
  Occurrence,
  RepeatedMove,
  ResultTally,
  Turnaround,
} from '../coach/insights/types.ts';
import { describeScore, describeWhy, SIDES } from './wording.ts';

/** A table's rows, each with its label. */
export interface Section<Row> {
  title: string;
  rows: [label: string, row: Row][];
}

/** The moves of one kind, each with a sentence. */
export interface MoveSection {
  title: string;
  none: string;
  /** How many there are, beyond those listed too. */
  count: number;
  moves: [text: string, move: RepeatedMove | Turnaround][];
}

const MOST_OPENINGS = 8;
const MOST_NAMED_GAMES = 3;

export function some(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeRecord({ games, wins, draws, losses, reviewed }: ResultTally): string {
  const unknown = games - wins - draws - losses;
  const results = `${wins} won, ${draws} drawn, ${losses} lost${unknown ? `, ${unknown} with no result` : ''}`;
  return `${some(games, 'game')}: ${results}. ${reviewed === games ? 'All' : reviewed || 'None'} reviewed.`;
}

/** The share of the points, with a draw as half. */
export function describeShare({ wins, draws, losses }: ResultTally): string {
  const known = wins + draws + losses;
  return known === 0 ? '-' : `${Math.round((100 * (wins + draws / 2)) / known)}%`;
}

/** `1.20 (14 games)`. */
export function describeMeanLoss({ meanLoss, reviewed }: LossTally): string {
  return meanLoss === null ? '-' : `${meanLoss.toFixed(2)} (${some(reviewed, 'game')})`;
}

export function resultSections({ colors, openings, periods }: Insights): Section<ResultTally>[] {
  const sides = ['black', 'white'] as const;
  const openingsAs = (side: 'black' | 'white'): Section<ResultTally> => ({
    title: `Openings as ${SIDES[side]}`,
    rows: openings
      .filter(({ color }) => color === side)
      .slice(0, MOST_OPENINGS)
      .map((row) => [row.opening?.name.en ?? 'No name', row]),
  });
  const sections: Section<ResultTally>[] = [
    { title: 'By colour', rows: sides.map((side) => [SIDES[side], colors[side]]) },
    ...sides.map(openingsAs),
    { title: 'Over time', rows: periods.map((row) => [row.period, row]) },
  ];
  return sections.filter(({ rows }) => rows.length > 0);
}

export function stageSection({ stages }: Insights): Section<LossTally> {
  return {
    title: 'By stage',
    rows: [
      ['Opening', stages.opening],
      ['Midgame', stages.midgame],
      ['Endgame', stages.endgame],
    ],
  };
}

/** The lists of moves, each cut to `most`. Those that need reviews are left out if there are none. */
export function moveSections(insights: Insights, most: number): MoveSection[] {
  const section = <Move extends RepeatedMove | Turnaround>(
    title: string,
    none: string,
    moves: readonly Move[],
    describe: (move: Move) => string,
  ): MoveSection => ({
    title,
    none,
    count: moves.length,
    moves: moves
      .slice(0, most)
      .map((move) => [`${describe(move)} ${describeWhy(move)}`.trim(), move]),
  });
  const { repeated, departures, thrownAway, saved, reviewed } = insights;
  const leaving = section('Leaving good lines', 'None was found.', departures, describeRepeated);
  if (reviewed === 0) return departures.length > 0 ? [leaving] : [];
  return [
    section('Repeated mistakes', 'No mistake was made twice.', repeated, describeRepeated),
    leaving,
    section('Won games thrown away', 'None.', thrownAway, describeTurnaround),
    section('Lost games saved', 'None.', saved, describeTurnaround),
  ];
}

function nameGame({ opponent, date, game }: Occurrence): string {
  return [opponent ?? `game ${game + 1}`, date].filter(Boolean).join(', ');
}

function describeRepeated({ color, move, best, loss, games, found }: RepeatedMove): string {
  const names = found.slice(0, MOST_NAMED_GAMES).map(nameGame);
  const where = [...names, ...(games > names.length ? ['…'] : [])].join('; ');
  const cost = `lost ${loss.toFixed(1)} discs in ${some(games, 'game')} (${where})`;
  return `${found[0].number}. ${SIDES[color]}'s ${move} ${cost}; ${best} was best.`;
}

function describeTurnaround(turn: Turnaround): string {
  const { number, color, move, best, bestScore, kind } = turn;
  const lead = `${SIDES[color]} stood at ${describeScore(bestScore, kind)}`;
  const then = move === best ? `at move ${number}` : `before ${number}. ${move}; ${best} was best`;
  return `Against ${nameGame(turn)}: ${lead} ${then}.`;
}
