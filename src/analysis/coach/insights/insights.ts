import * as v from 'valibot';
import { BOOK, checkArgument, TEXT } from '../../../arguments.ts';
import { RECORDS } from '../../../formats/arguments.ts';
import { type GameRecord, yearOf } from '../../../formats/record/record.ts';
import { SIDES } from '../../../rules/color.ts';
import { ENDGAME_EMPTIES } from '../../../rules/endgame.ts';
import { roundScore } from '../../../rules/index.ts';
import { countSquares, emptiesOf } from '../../../rules/position-text.ts';
import { checkRecord } from '../../arguments.ts';
import { spellingsOfPlayer } from '../../identity/names.ts';
import { firstCopyTest } from '../../identity/same-game.ts';
import { accuracyOf } from '../../review/accuracy.ts';
import { isMistake } from '../../review/grade.ts';
import { parseReview } from '../../review/parse.ts';
import type { Review, ReviewedMove } from '../../review/types.ts';
import { winningChance } from '../chances.ts';
import { cachedBook, departureOf, OPENING_MOVES } from './departures.ts';
import { findHabits } from './habits.ts';
import { type OwnGame, occurrenceIn, ownMoves, toOwnGame } from './own-game.ts';
import { gatherMoves } from './repeated.ts';
import type { InsightOptions, Insights, LossTally, ResultTally, Turnaround } from './types.ts';

const OPTIONS = v.object({ player: v.union([TEXT, v.array(TEXT)]), book: v.nullish(BOOK) });
/** An estimated lead is a won game from this chance. A proved one always is. */
const WON = 0.85;

/**
 * What a player's games show. Records count for results and openings; reviews count for losses and
 * mistakes too. Throws a `PlayerError` if the name fits no player, or several.
 */
export function findInsights(
  source: Iterable<GameRecord | Review>,
  options: InsightOptions,
): Insights {
  checkArgument('games', source, RECORDS);
  checkArgument('options', options, OPTIONS);
  const all = Array.from(source, (game) => {
    if (Array.isArray(game?.moves)) return parseReview(game);
    checkRecord('each game', game as GameRecord);
    return game;
  });
  const known = new Set<string | null>();
  for (const { black, white } of all) known.add(black).add(white);
  const names = spellingsOfPlayer([options.player].flat(), known);
  const games = withoutDoubles(
    all.flatMap((game, index) => {
      const color = SIDES.find((side) => names.includes(game[side] ?? ''));
      return color ? toOwnGame(game, index, color) : [];
    }),
    all,
  );

  const withColor = (side: string): ResultTally =>
    tally(games.filter(({ color }) => color === side));
  const mistakes = gatherMoves(games, (game) => ownMoves(game).filter(isMistake));
  const book = options.book && cachedBook(options.book);
  const departures = gatherMoves(games, (game) => [departureOf(game, book) ?? []].flat());
  const total = tally(games);
  return {
    names,
    ...total,
    habits: findHabits(games, total.rating),
    colors: { black: withColor('black'), white: withColor('white') },
    openings: groupBy(games, ({ color, opening }) => color + opening?.line)
      .map(([, part]) => ({ color: part[0].color, opening: part[0].opening, ...tally(part) }))
      .sort((a, b) => b.games - a.games),
    stages: {
      opening: tallyLoss(games, (move) => stageOf(move) === 'opening'),
      midgame: tallyLoss(games, (move) => stageOf(move) === 'midgame'),
      endgame: tallyLoss(games, (move) => stageOf(move) === 'endgame'),
    },
    periods: periodsOf(games),
    thrownAway: turnarounds(games, 'wins', true),
    saved: turnarounds(games, 'losses', false),
    repeated: mistakes.filter((move) => move.games > 1).sort((a, b) => b.loss - a.loss),
    departures: departures.sort((a, b) => b.games - a.games || b.loss - a.loss),
  };
}

/** Of a game that was given twice, the copy with a review counts. */
function withoutDoubles(games: OwnGame[], sources: (GameRecord | Review)[]): OwnGame[] {
  const isFirstCopy = firstCopyTest();
  return games
    .toSorted((a, b) => Number(!a.moves) - Number(!b.moves))
    .filter(({ game, transcript }) => isFirstCopy({ ...sources[game], moves: transcript }))
    .sort((a, b) => a.game - b.game);
}

function tally(games: readonly OwnGame[]): ResultTally {
  const counts = { games: games.length, wins: 0, draws: 0, losses: 0 };
  for (const { result } of games) if (result) counts[result]++;
  const played = games.flatMap((game) => (ownMoves(game).length > 0 && game.performance) || []);
  return {
    ...counts,
    ...tallyLoss(games, () => true),
    // Each game counts once, as in a list of them.
    accuracy: meanOf(
      played.map(({ accuracy }) => accuracy),
      1,
    ),
    rating: meanOf(
      played.flatMap(({ rating }) => rating ?? []),
      0,
    ),
  };
}

function meanOf(values: readonly number[], decimals: number): number | null {
  if (values.length === 0) return null;
  return Number((values.reduce((a, b) => a + b) / values.length).toFixed(decimals));
}

function tallyLoss(games: readonly OwnGame[], counts: (move: ReviewedMove) => boolean): LossTally {
  const byGame = games.map((game) => ownMoves(game).filter(counts));
  const moves = byGame.flat();
  if (moves.length === 0) return { reviewed: 0, accuracy: null, meanLoss: null };
  return {
    reviewed: byGame.filter(({ length }) => length > 0).length,
    accuracy: accuracyOf(moves),
    meanLoss: roundScore(moves.reduce((discs, { loss }) => discs + loss, 0) / moves.length),
  };
}

function stageOf({ position }: ReviewedMove): keyof Insights['stages'] {
  const empties = emptiesOf(position);
  if (empties <= ENDGAME_EMPTIES) return 'endgame';
  const played = countSquares(position) - 4 - empties;
  return played < OPENING_MOVES ? 'opening' : 'midgame';
}

function groupBy(
  games: readonly OwnGame[],
  keyOf: (game: OwnGame) => string,
): [string, OwnGame[]][] {
  const groups = new Map<string, OwnGame[]>();
  for (const game of games) {
    const key = keyOf(game);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  return [...groups];
}

function periodsOf(games: readonly OwnGame[]): Insights['periods'] {
  const dated = games.filter((game) => yearOf(game) !== undefined);
  // Only a date that begins with its year is sure to have the month next.
  const monthOf = ({ date }: OwnGame): string | undefined =>
    /^\d{4}[-./年](0?[1-9]|1[0-2])(?!\d)/.exec(date ?? '')?.[1].padStart(2, '0');
  const byMonth = new Set(dated.map(yearOf)).size <= 2 && dated.every(monthOf);
  return groupBy(dated, (game) => `${yearOf(game)}${byMonth ? `-${monthOf(game)}` : ''}`)
    .map(([period, part]) => ({ period, ...tally(part) }))
    .sort((a, b) => (a.period < b.period ? -1 : 1));
}

/** The games in which the player, or the opponent, stood won, and yet the result is not `due`. */
function turnarounds(
  games: readonly OwnGame[],
  due: 'wins' | 'losses',
  isOwn: boolean,
): Turnaround[] {
  const found = games.flatMap((game) => {
    if (!game.result || game.result === due) return [];
    const last = game.moves?.findLast(
      (move) => (move.color === game.color) === isOwn && isWon(move),
    );
    if (!last) return [];
    const { position, color, move, best, bestScore, kind, reasons } = last;
    return {
      ...occurrenceIn(game, last.number),
      position,
      color,
      move,
      best,
      bestScore,
      kind,
      reasons,
    };
  });
  return found.sort((a, b) => b.bestScore - a.bestScore);
}

function isWon({ bestScore, bestMargin, kind, position }: ReviewedMove): boolean {
  return bestScore > bestMargin && (kind === 'exact' || winningChance(bestScore, position) >= WON);
}
