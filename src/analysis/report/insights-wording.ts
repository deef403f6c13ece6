// The words and figures that the terminal and the page of insights share.

import { SIDES, type Side } from '../../rules/color.ts';
import { pluralize } from '../../words/count.ts';
import { describeHabit, INSIGHT_WORDS } from '../../words/insights.ts';
import { REVIEW_WORDS } from '../../words/review.ts';
import { lossText, scoreText } from '../../words/score.ts';
import { describeReason, type Explained } from '../../words/verdict.ts';
import type {
  Example,
  Insights,
  LossTally,
  Occurrence,
  RepeatedMove,
  ResultTally,
  Turnaround,
} from '../coach/insights/types.ts';
import { SIDE_NAMES } from './wording.ts';

/** A table's rows, each with its label. */
export interface Section<Row> {
  title: string;
  rows: [label: string, row: Row][];
}

/** The moves of one kind, each with a sentence. */
export interface MoveSection {
  title: string;
  none: string;
  /** Said of all of them, under the title. */
  note?: string;
  /** How many there are, beyond those listed too. */
  count: number;
  moves: [text: string, move: Example | RepeatedMove | Turnaround][];
}

const WORDS = INSIGHT_WORDS.en;
const MOST_HABITS = 3;
const MOST_OPENINGS = 8;
const MOST_NAMED_GAMES = 3;

export function describeRecord(tally: ResultTally): string {
  const { games, wins, draws, losses, reviewed, accuracy, rating } = tally;
  const unknown = games - wins - draws - losses;
  const results = `${WORDS.record(wins, draws, losses)}${unknown ? `, ${unknown} with no result` : ''}`;
  const record = `${pluralize(games, 'game')}: ${results}. ${reviewed === games ? 'All' : reviewed || 'None'} reviewed.`;
  if (accuracy === null) return record;
  const like = rating === null ? '' : ` ${REVIEW_WORDS.en.playedLike} ${rating}, on average.`;
  return `${REVIEW_WORDS.en.accuracy} ${Math.round(accuracy)}%.${like}\n${record}`;
}

/** The share of the points, with a draw as half. */
export function describeShare({ wins, draws, losses }: ResultTally): string {
  const known = wins + draws + losses;
  return known === 0 ? '-' : `${Math.round((100 * (wins + draws / 2)) / known)}%`;
}

/** `74% (14 games)`. */
export function describeAccuracy({ accuracy, reviewed }: LossTally): string {
  return accuracy === null ? '-' : `${Math.round(accuracy)}% (${pluralize(reviewed, 'game')})`;
}

export function resultSections({ colors, openings, periods }: Insights): Section<ResultTally>[] {
  const openingsAs = (side: Side): Section<ResultTally> => ({
    title: WORDS.openings(SIDE_NAMES[side]),
    rows: openings
      .filter(({ color }) => color === side)
      .slice(0, MOST_OPENINGS)
      .map((row) => [row.opening?.name.en ?? WORDS.noOpening, row]),
  });
  const sections: Section<ResultTally>[] = [
    { title: WORDS.byColor, rows: SIDES.map((side) => [SIDE_NAMES[side], colors[side]]) },
    ...SIDES.map(openingsAs),
    { title: WORDS.overTime, rows: periods.map((row) => [row.period, row]) },
  ];
  return sections.filter(({ rows }) => rows.length > 0);
}

export function stageSection({ stages }: Insights): Section<LossTally> {
  const names = Object.entries(REVIEW_WORDS.en.stages) as [keyof typeof stages, string][];
  return { title: WORDS.byStage, rows: names.map(([stage, name]) => [name, stages[stage]]) };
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
    moves: moves.slice(0, most).map((move) => [withReason(describe(move), move), move]),
  });
  const { repeated, departures, thrownAway, saved, reviewed } = insights;
  const leaving = section(WORDS.departures, 'None was found.', departures, describeRepeated);
  if (reviewed === 0) return departures.length > 0 ? [leaving] : [];
  return [
    section(WORDS.repeated, 'No mistake was made twice.', repeated, describeRepeated),
    leaving,
    section(WORDS.thrownAway, 'None.', thrownAway, describeTurnaround),
    section(WORDS.saved, 'None.', saved, describeTurnaround),
  ];
}

/** The first kinds of mistake, each with its cost, its lesson and `most` examples. */
export function habitSections({ habits, rating }: Insights, most: number): MoveSection[] {
  return habits.slice(0, MOST_HABITS).map((habit) => ({
    title: WORDS.themes[habit.theme],
    note: `${describeHabit(habit, rating)} ${WORDS.lessons[habit.theme]}`,
    none: '',
    count: habit.mistakes,
    moves: habit.examples
      .slice(0, most)
      .map((move) => [withReason(describeExample(move), move), move]),
  }));
}

function withReason(text: string, move: Explained): string {
  return [text, describeReason(move, 'en', 'It')].filter(Boolean).join(' ');
}

function describeExample(example: Example): string {
  const { number, color, move, best, loss, kind } = example;
  const cost = `${SIDE_NAMES[color]}'s ${move} lost ${lossText(loss, kind)} discs`;
  return `${WORDS.against(nameGame(example))}: ${number}. ${cost}, where ${best} was best.`;
}

function nameGame({ opponent, date, game }: Occurrence): string {
  return [opponent ?? `game ${game + 1}`, date].filter(Boolean).join(', ');
}

function describeRepeated({ color, move, best, loss, games, found }: RepeatedMove): string {
  const names = found.slice(0, MOST_NAMED_GAMES).map(nameGame);
  const where = [...names, ...(games > names.length ? ['…'] : [])].join('; ');
  const cost = `lost ${loss.toFixed(1)} discs in ${pluralize(games, 'game')} (${where})`;
  return `${found[0].number}. ${SIDE_NAMES[color]}'s ${move} ${cost}; ${best} was best.`;
}

function describeTurnaround(turn: Turnaround): string {
  const { number, color, move, best, bestScore, kind } = turn;
  const lead = `${SIDE_NAMES[color]} stood at ${scoreText({ score: bestScore, kind })}`;
  const then = move === best ? `at move ${number}` : `before ${number}. ${move}; ${best} was best`;
  return `${WORDS.against(nameGame(turn))}: ${lead} ${then}.`;
}
