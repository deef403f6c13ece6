import type { MoveBook } from '../../../player/index.ts';
import type { Side } from '../../../rules/color.ts';
import type { Opening } from '../../explorer/openings.ts';
import type { ReviewedMove } from '../../review/types.ts';
import type { Theme } from '../reasons/themes.ts';

/** What some of a player's moves lost. */
export interface LossTally {
  /** The games that stand behind `accuracy` and `meanLoss`. */
  reviewed: number;
  /** From 0 to 100, or `null` if no move was reviewed. */
  accuracy: number | null;
  /** Discs a move, or `null` if no move was reviewed. */
  meanLoss: number | null;
}

/** How some of a player's games went. One with no known result counts in `games` alone. */
export interface ResultTally extends LossTally {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** The mean of the ratings that the reviewed games suggest, or `null` if none does. */
  rating: number | null;
}

/** A move of one of the games. */
export interface Occurrence {
  /** The game's place among those that were given, from 0. */
  game: number;
  /** The move's number. */
  number: number;
  opponent: string | null;
  date: string | null;
}

/** One wrong move in one position, in the orientation of the first game in `found`. */
export interface RepeatedMove
  extends Pick<ReviewedMove, 'position' | 'color' | 'move' | 'best' | 'reasons'> {
  /** The discs that it has cost, over all of its `games`. */
  loss: number;
  games: number;
  found: Occurrence[];
}

/** The last move that a side made from a won position, in a game that it did not win. */
export interface Turnaround
  extends Occurrence,
    Pick<ReviewedMove, 'position' | 'color' | 'move' | 'best' | 'bestScore' | 'kind' | 'reasons'> {}

/** A mistake in one of the games. */
export interface Example
  extends Occurrence,
    Pick<
      ReviewedMove,
      'position' | 'color' | 'move' | 'best' | 'loss' | 'kind' | 'reasons' | 'merits'
    > {}

/** One kind of mistake in a player's reviewed games. `reading` is plain calculation. */
export interface Habit {
  theme: Theme | 'reading';
  mistakes: number;
  /** The discs that it costs in a game. */
  loss: number;
  /** The same for players of this rating, or `null` if no rating can be told. */
  usualLoss: number | null;
  /** Up to six, those that cost the most winning chances first. */
  examples: Example[];
}

/** What one player's games show. */
export interface Insights extends ResultTally {
  /** The player's name, in each of the games' spellings. */
  names: string[];
  /** The one that costs most beyond what is usual first. */
  habits: Habit[];
  colors: { black: ResultTally; white: ResultTally };
  /** The most played first. */
  openings: (ResultTally & { color: Side; opening: Opening | null })[];
  stages: { opening: LossTally; midgame: LossTally; endgame: LossTally };
  /** The dated games by year, `2024`, or by month, `2024-03`, if they fall in two years at most. */
  periods: (ResultTally & { period: string })[];
  /** Won games that the player did not win, and those that the opponent did not. Largest lead first. */
  thrownAway: Turnaround[];
  saved: Turnaround[];
  /** The mistakes made in more than one game, the worst first. */
  repeated: RepeatedMove[];
  /** Each game's first opening move that loses 2 discs or more, the most frequent first. */
  departures: RepeatedMove[];
}

/** Whose games `findInsights` looks at. */
export interface InsightOptions {
  /** A name, or enough of it to tell it from the others; or several names of one person. */
  player: string | readonly string[];
  /** Finds `departures` in the games that have no review. Default: none. */
  book?: MoveBook;
}
