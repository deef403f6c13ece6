export { FormatError, type FormatErrorCode } from './errors.ts';
export type { GameInput, NamedInput } from './inputs.ts';
export { type ParseOptions, parseGames } from './parse.ts';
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
export { lostInFormat, makeGames, OUTPUT_FORMATS, type OutputFormat } from './write.ts';
