import { GAME_RECORD, type GameRecord, toGame, treeToRecord } from 'flipline/formats';
import * as v from 'valibot';

function isLegal(record: GameRecord): boolean {
  try {
    toGame(record);
    if (record.tree) treeToRecord(record.tree, record.start);
    return true;
  } catch {
    return false;
  }
}

/** A stored record, with every move of it legal. */
export const RECORD: v.GenericSchema<unknown, GameRecord> = v.pipe(
  GAME_RECORD,
  v.check((record) => isLegal(record)),
);

export const TREE = v.unwrap(GAME_RECORD.entries.tree);
export const DETAILS = v.pick(GAME_RECORD, [
  'black',
  'white',
  'date',
  'event',
  'result',
  'tags',
  'xot',
]);
