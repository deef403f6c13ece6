import * as v from 'valibot';
import { BOOK, checkArgument, TEXT } from '../../../arguments.ts';
import { RECORDS } from '../../../formats/arguments.ts';
import type { GameRecord } from '../../../formats/record/record.ts';
import { SIDES } from '../../../rules/color.ts';
import { ENDGAME_EMPTIES } from '../../../rules/endgame.ts';
import { countSquares, emptiesOf } from '../../../rules/position-text.ts';
import { checkRecord } from '../../arguments.ts';
import { spellingsOfPlayer } from '../../identity/names.ts';
import { firstCopyTest } from '../../identity/same-game.ts';
import { isMistake } from '../../review/grade.ts';
import { parseReview } from '../../review/parse.ts';
import type { Review, ReviewedMove } from '../../review/types.ts';
import { cachedBook, departureOf, OPENING_MOVES } from './departures.ts';
import { findHabits } from './habits.ts';
import { type OwnGame, ownMoves, toOwnGame } from './own-game.ts';
import { gatherMoves } from './repeated.ts';
import { groupBy, periodsOf, tally, tallyLoss } from './tally.ts';
import { turnarounds } from './turnarounds.ts';
import type { InsightOptions, Insights, ResultTally } from './types.ts';

const OPTIONS = v.object({ player: v.union([TEXT, v.array(TEXT)]), book: v.nullish(BOOK) });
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

/** The opening is counted in moves from the start, and the endgame in empty squares. */
function stageOf({ position }: ReviewedMove): keyof Insights['stages'] {
  const empties = emptiesOf(position);
  if (empties <= ENDGAME_EMPTIES) return 'endgame';
  const played = countSquares(position) - 4 - empties;
  return played < OPENING_MOVES ? 'opening' : 'midgame';
}
