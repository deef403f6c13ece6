// What the user can edit of a game: all but its moves.
import type { Side } from 'flipline';
import { type GameDetails, type GameRecord, outcomeOf } from 'flipline/formats';
import { withoutTags } from './computer-game.ts';

export interface DetailsEdit
  extends Partial<Pick<GameDetails, 'black' | 'white' | 'event' | 'date' | 'result'>> {
  /** The user's colour, whatever their names say. */
  side?: Side | 'none';
}

/** PGN's word for a result that was decided off the board. */
const ADJUDICATION = 'adjudication';

/** Changes only the fields that are given, so that edits in two tabs add up. */
export function editDetails(record: GameRecord, { side, ...fields }: DetailsEdit): GameRecord {
  let edited = { ...record, ...fields };
  if (side) edited = { ...edited, tags: { ...edited.tags, FliplineUser: side } };
  if (fields.result === undefined) return edited;
  return record.finished && fields.result
    ? { ...edited, tags: { ...edited.tags, Termination: ADJUDICATION } }
    : withoutTags(edited, 'Termination');
}

/** A finished game counts by its board, unless the user has given it a result of its own. */
export function isDecidedByBoard({ finished, tags }: GameRecord): boolean {
  return finished && tags?.Termination !== ADJUDICATION;
}

export function decidedOutcome(record: GameRecord): ReturnType<typeof outcomeOf> {
  return outcomeOf({ ...record, finished: isDecidedByBoard(record) });
}
