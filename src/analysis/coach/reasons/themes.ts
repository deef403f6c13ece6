import * as v from 'valibot';
import { checkArgument, TEXT } from '../../../arguments.ts';
import type { Merit, Reason } from './types.ts';

export const THEMES = ['corner', 'wedge', 'quiet', 'parity'] as const;
/** An idea of the game that a lesson teaches and that a puzzle can be about. */
export type Theme = (typeof THEMES)[number];

export const FACT = v.object({ kind: TEXT }, 'a reason');

type Kind = (Reason | Merit)['kind'];

const REASONS: Record<Theme, readonly Kind[]> = {
  corner: ['corner', 'missedCorner', 'xSquare', 'cSquare', 'diagonal', 'stable', 'missedStable'],
  wedge: ['wedge', 'unbalancedEdge'],
  quiet: [
    'quietTaken',
    'quietGiven',
    'missedQuiet',
    'tempo',
    'noSafeMove',
    'pass',
    'mobility',
    'fewMoves',
    'moreMoves',
    'frontier',
    'wall',
  ],
  parity: ['parity', 'evenRegion'],
};

const MERITS: Record<Theme, readonly Kind[]> = {
  corner: ['takesCorner', 'takesDiagonal', 'gainsStable'],
  wedge: ['wedges', 'attacksEdge'],
  quiet: ['quiet', 'gainsTempo', 'squeezes', 'forcesPass', 'limitsMoves', 'keepsMoves'],
  parity: ['lastMove', 'oddRegion'],
};

/** The idea that a reason or a merit is a case of. One that is plain calculation has none. */
export function themeOf(reason: { kind: Kind }): Theme | undefined {
  checkArgument('reason', reason, FACT);
  const { kind } = reason;
  return THEMES.find((theme) => REASONS[theme].includes(kind) || MERITS[theme].includes(kind));
}
