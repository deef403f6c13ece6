import type { ReviewedMove } from 'flipline/analysis';
import { entrance } from '../../state/entrance.ts';
import type { Line } from '../line.ts';

export const retryMistakes = entrance<[game: Line, mistakes: ReviewedMove[]]>();

export const drillLine = entrance<[line: Line]>();
