export { FormatError, type FormatErrorCode, type Warning } from './errors.ts';
export type { GameInput, NamedInput } from './inputs.ts';
export { makeTreeText } from './movetext.ts';
export { type ParseOptions, parseGames, readPosition } from './parse.ts';
export {
  type ExpectedScores,
  type GameDetails,
  type GameRecord,
  type Place,
  type RecordedResult,
  toGame,
  toRecord,
  type Winner,
} from './record.ts';
export { type Outcome, outcomeOf } from './result.ts';
export {
  addPath,
  EMPTY_TREE,
  type GameTree,
  type MoveNode,
  type MovePath,
  mainLine,
  mergeTrees,
  nodeAt,
  promotePath,
  removePath,
  setComment,
  walkTree,
} from './tree.ts';
export { parseTreeText, treeOf, treeToRecord } from './tree-record.ts';
export {
  type FormatLoss,
  lossesInFormat,
  lostInFormat,
  makeGames,
  OUTPUT_FORMATS,
  type OutputFormat,
} from './write.ts';
