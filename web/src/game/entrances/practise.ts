import type { Side } from 'flipline';
import type { JudgeOptions, ReviewedMove } from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import { entrance } from '../../state/entrance.ts';
import type { Line } from '../line.ts';

/** `limits` are the review's, so that a retry judges as hard as it did. */
export const retryMistakes =
  entrance<
    [game: Line, mistakes: ReviewedMove[], limits?: Pick<JudgeOptions, 'level' | 'exactEmpties'>]
  >();

export const drillLine = entrance<[line: Line]>();

/** Merges a record's moves and variations in, says so, and stays on the caller's screen. */
export const addToRepertoire = entrance<[record: GameRecord, side: Side]>();
