import { type GameRecord, toGame } from 'flipline/formats';
import { decidedOutcome } from '../game-store/model/details.ts';
import { t } from '../i18n/index.ts';
import { type Line, lineOf } from './line.ts';

export function lineOfRecord(record: Pick<GameRecord, 'start' | 'moves'>): Line {
  return lineOf(toGame(record));
}

/** `40–24`, Black first, or what is known of a game that stops early. */
export function resultText(record: GameRecord): string {
  const { winner, score } = decidedOutcome(record);
  const half = record.size ** 2 / 2;
  if (score !== null && score % 2 === 0) return `${half + score / 2}–${half - score / 2}`;
  if (winner === null) return t().game.unfinished;
  return winner === 'draw' ? t().game.draw : t().game.won(t().side[winner]);
}
