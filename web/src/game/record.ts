import { type GameRecord, toGame } from 'flipline/formats';
import type { Ending } from 'flipline/play';
import { decidedOutcome } from '../game-store/model/details.ts';
import { t } from '../i18n/index.ts';
import { endingText } from './describe.ts';
import { type Line, lineOf } from './line.ts';

export function lineOfRecord(record: Pick<GameRecord, 'start' | 'moves'>): Line {
  return lineOf(toGame(record));
}

/** A loss on time or a resignation, from a result such as `B+T`, `W+Resign` or `+64.00:t`. */
export function earlyEnding(
  result: GameRecord['result'] | undefined,
): (Ending & { by: 'time' | 'resignation' }) | undefined {
  const letter = /[:+]([tr])/i.exec(result?.text ?? '')?.[1].toLowerCase();
  if (!letter || !result?.winner || result.winner === 'draw') return undefined;
  return { by: letter === 't' ? 'time' : 'resignation', winner: result.winner };
}

/** `40–24`, Black first, or what is known of a game that stops early. */
export function resultText(record: GameRecord): string {
  const { winner, score } = decidedOutcome(record);
  const half = record.size ** 2 / 2;
  if (score !== null && score % 2 === 0) return `${half + score / 2}–${half - score / 2}`;
  const early = earlyEnding(record.result);
  if (early?.by === 'time') return endingText(early);
  if (winner === null) return t().game.unfinished;
  return winner === 'draw' ? t().game.draw : t().game.won(t().side[winner]);
}
