import { type GameRecord, toGame } from '../../../formats/record/record.ts';
import { outcomeOf } from '../../../formats/record/result.ts';
import type { Side } from '../../../rules/color.ts';
import { sizeOfPosition } from '../../../rules/position-text.ts';
import { splitTranscript, XOT_MOVES } from '../../../rules/transcript.ts';
import { findOpening, LONGEST_OPENING, type Opening } from '../../explorer/openings.ts';
import type { Performance, Review, ReviewedMove } from '../../review/types.ts';
import type { Occurrence } from './types.ts';

/** A game from one player's side of the board. */
export interface OwnGame extends Omit<Occurrence, 'number'> {
  color: Side;
  result: 'wins' | 'draws' | 'losses' | undefined;
  opening: Opening | null;
  start: string;
  transcript: string;
  /** How many of the first moves were dealt. A review has left them out already. */
  dealt?: number;
  /** The moves of both sides, if the game was reviewed. */
  moves: readonly ReviewedMove[] | undefined;
  performance?: Performance;
}

export function toOwnGame(
  source: GameRecord | Review,
  game: number,
  color: OwnGame['color'],
): OwnGame {
  const { start, date } = source;
  const { winner } = outcomeOf({ ...source, size: sizeOfPosition(start) });
  const decided = winner === color ? 'wins' : 'losses';
  const result = winner === null ? undefined : winner === 'draw' ? 'draws' : decided;
  const opponent = color === 'black' ? source.white : source.black;
  const about = { game, color, result, opponent, date, start } as const;
  if (isReview(source)) {
    const { opening, transcript, moves } = source;
    return { ...about, opening, transcript, moves, performance: source.performance[color] };
  }
  const transcript = source.moves;
  const first = splitTranscript(transcript).slice(0, LONGEST_OPENING).join('');
  const opening = findOpening(toGame({ start, moves: first }));
  return { ...about, opening, transcript, dealt: source.xot ? XOT_MOVES : 0, moves: undefined };
}

export function isReview(source: GameRecord | Review): source is Review {
  return Array.isArray(source.moves);
}

export function ownMoves({ moves = [], color }: OwnGame): ReviewedMove[] {
  return moves.filter((move) => move.color === color);
}

export function occurrenceIn({ game, opponent, date }: OwnGame, number: number): Occurrence {
  return { game, number, opponent, date };
}
