export { RECORD as GAME_RECORD } from './arguments.ts';
export { FormatError, type FormatErrorCode, type Warning } from './errors.ts';
export type { GameInput, NamedInput } from './input/inputs.ts';
export { type ParseOptions, parseGames, readPosition } from './parse.ts';
export { type CalendarDate, parseDate } from './record/date.ts';
export { makeTreeText } from './record/movetext.ts';
export {
  type ExpectedScores,
  type GameDetails,
  type GameRecord,
  type Place,
  type RecordedResult,
  toGame,
  toRecord,
  type Winner,
} from './record/record.ts';
export { type Outcome, outcomeOf } from './record/result.ts';
export {
  addPath,
  EMPTY_TREE,
  type GameTree,
  type MoveNode,
  type MovePath,
  mainLine,
  mergeTrees,
  nodeAt,
  prependPath,
  promotePath,
  removePath,
  setComment,
  walkTree,
} from './record/tree.ts';
export { parseTreeText, treeOf, treeToRecord } from './record/tree-record.ts';
export {
  type FormatLoss,
  lossesInFormat,
  makeGames,
  OUTPUT_FORMATS,
  type OutputFormat,
} from './write.ts';
