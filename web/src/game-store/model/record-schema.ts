import {
  type GameDetails,
  type GameRecord,
  type GameTree,
  type MoveNode,
  toGame,
  treeToRecord,
} from 'flipline/formats';
import * as v from 'valibot';

const NODE: v.GenericSchema<MoveNode> = v.object({
  move: v.string(),
  comment: v.optional(v.string()),
  children: v.array(v.lazy(() => NODE)),
});

/** The shape of a stored tree. It says nothing of whether the moves are legal. */
export const TREE: v.GenericSchema<GameTree> = v.object({
  comment: v.optional(v.string()),
  children: v.array(NODE),
});

const NAME = v.nullable(v.string());

const DETAIL_FIELDS = {
  black: NAME,
  white: NAME,
  date: NAME,
  event: NAME,
  result: v.nullable(
    v.object({
      text: v.string(),
      winner: v.nullable(v.picklist(['black', 'white', 'draw'])),
      score: v.nullable(v.number()),
    }),
  ),
  tags: v.optional(v.record(v.string(), v.string())),
  xot: v.optional(v.literal(true)),
};

export const DETAILS: v.GenericSchema<GameDetails> = v.object(DETAIL_FIELDS);

/** Fields that it does not name are kept. */
const RECORD_SHAPE: v.GenericSchema<GameRecord> = v.looseObject({
  size: v.number(),
  start: v.string(),
  moves: v.string(),
  passes: v.array(v.number()),
  discs: v.object({ black: v.number(), white: v.number() }),
  finished: v.boolean(),
  ...DETAIL_FIELDS,
  tree: v.optional(TREE),
});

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
export const RECORD: v.GenericSchema<GameRecord> = v.pipe(RECORD_SHAPE, v.check(isLegal));
