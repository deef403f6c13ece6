import { makeScore, PASS } from '../../rules/index.ts';
import type { GameRecord } from '../record/record.ts';
import { lastPosition } from '../record/replay.ts';

/** A record's last position as a line of OBF, with any scores that it came with. */
export function makeObf(record: GameRecord): string {
  const position = lastPosition(record);
  const { expected } = record;
  if (expected?.moves.length === 0) return `${position} ${makeScore(expected.score)};`;
  const scores = expected?.moves.map(
    ({ move, score }) => ` ${move === PASS ? 'PS' : move.toUpperCase()}:${makeScore(score)};`,
  );
  return `${position};${scores?.join('') ?? ''}`;
}
