import { type Placing, RANDOM_LEVEL } from '../../match/ladder.ts';
import type { MatchGame } from '../../match/referee.ts';
import type { OpponentFault } from '../../protocols/opponent.ts';
import { colorName, makeScore, opponent } from '../../rules/index.ts';
import { pluralize } from '../../words/count.ts';
import { print, printable, printJson } from '../output/output.ts';
import { makeHeader, makeRow } from '../output/table.ts';

interface RateEnd extends Placing {
  opponent: string;
  fault?: OpponentFault;
}

/** Prints a rating run as it goes on. Colours and discs are those of the engine that is rated. */
interface RateReport {
  game(played: MatchGame, against: number, placing: Placing): Promise<void>;
  end(ending: RateEnd): Promise<void>;
}

const COLUMNS = [
  { title: 'game', right: true },
  { title: 'against', width: 8 },
  { title: 'colour' },
  { title: 'discs', right: true },
  { title: 'level so far' },
];

export const JSON_REPORT: RateReport = {
  game: ({ game, color, margin }, against, { games }) =>
    printJson({
      game: games,
      against,
      color: colorName(opponent(color)),
      moves: game.transcript,
      discs: 0 - margin,
    }),
  end: printJson,
};

export const TEXT_REPORT: RateReport = {
  async game({ color, margin }, against, { games, levelLow, levelHigh }): Promise<void> {
    if (games === 1) await print(makeHeader(COLUMNS));
    const level = against === RANDOM_LEVEL ? 'random' : `level ${against}`;
    const interval = `${levelLow.toFixed(1)} to ${levelHigh.toFixed(1)}`;
    await print(
      makeRow(COLUMNS, [games, level, colorName(opponent(color)), makeScore(0 - margin), interval]),
    );
  },

  end({
    opponent: name,
    games,
    level,
    levelLow,
    levelHigh,
    rating,
    ratingLow,
    ratingHigh,
  }): Promise<void> {
    const interval = `95% interval ${levelLow.toFixed(1)} to ${levelHigh.toFixed(1)}`;
    const range = ratingLow && ratingHigh ? ` (${ratingLow} to ${ratingHigh})` : '';
    const outside =
      level < 1
        ? 'Level 0 is random moves, and level 1 a beginner.'
        : 'That is above the levels that have a rating.';
    return print(
      `\n${printable(name)} plays at level ${level.toFixed(1)} (${interval}), over ${pluralize(games, 'game')}.\n` +
        (rating === null ? outside : `That is a person rated about ${rating}${range}.`),
    );
  },
};
