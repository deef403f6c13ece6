import { yearOf } from '../../../formats/record/record.ts';
import { roundScore } from '../../../rules/index.ts';
import { accuracyOf } from '../../review/accuracy.ts';
import type { ReviewedMove } from '../../review/types.ts';
import { type OwnGame, ownMoves } from './own-game.ts';
import type { Insights, LossTally, ResultTally } from './types.ts';

export function tally(games: readonly OwnGame[]): ResultTally {
  const counts = { games: games.length, wins: 0, draws: 0, losses: 0 };
  for (const { result } of games) if (result) counts[result]++;
  const played = games.flatMap((game) => (ownMoves(game).length > 0 && game.performance) || []);
  return {
    ...counts,
    ...tallyLoss(games, () => true),
    // The mean of the games' own accuracies, so that it agrees with a list of those games.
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

export function tallyLoss(
  games: readonly OwnGame[],
  counts: (move: ReviewedMove) => boolean,
): LossTally {
  const byGame = games.map((game) => ownMoves(game).filter(counts));
  const moves = byGame.flat();
  if (moves.length === 0) return { reviewed: 0, accuracy: null, meanLoss: null };
  return {
    reviewed: byGame.filter(({ length }) => length > 0).length,
    accuracy: accuracyOf(moves),
    meanLoss: roundScore(moves.reduce((discs, { loss }) => discs + loss, 0) / moves.length),
  };
}

export function groupBy(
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

export function periodsOf(games: readonly OwnGame[]): Insights['periods'] {
  const dated = games.filter((game) => yearOf(game) !== undefined);
  // Only a date that begins with its year is sure to have the month next.
  const monthOf = ({ date }: OwnGame): string | undefined =>
    /^\d{4}[-./年](0?[1-9]|1[0-2])(?!\d)/.exec(date ?? '')?.[1].padStart(2, '0');
  const byMonth = new Set(dated.map(yearOf)).size <= 2 && dated.every(monthOf);
  return groupBy(dated, (game) => `${yearOf(game)}${byMonth ? `-${monthOf(game)}` : ''}`)
    .map(([period, part]) => ({ period, ...tally(part) }))
    .sort((a, b) => (a.period < b.period ? -1 : 1));
}
