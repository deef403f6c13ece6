import type { GameRecord } from 'flipline/formats';
import { entrance } from '../../state/entrance.ts';
import type { Line } from '../line.ts';

/**
 * Shows a line on the analysis board, after `at` of its moves or all of them. A record brings its
 * names, comments and variations.
 */
export const openAnalysis = entrance<[subject: Line | GameRecord, at?: number]>();

/** Shows a study after `moves`, which join it if they are new. */
export const openStudy = entrance<[id: string, moves?: readonly string[]]>();
