import { entrance } from '../../state/entrance.ts';
import type { Line } from '../line.ts';

/** Shows a line on the analysis board, after `at` of its moves or all of them. */
export const openAnalysis = entrance<[line: Line, at?: number]>();
