import type { Reason } from './types.ts';

/** An idea of the game that a lesson teaches and that a puzzle can be about. */
export type Theme = 'corner' | 'wedge' | 'quiet' | 'parity';

const THEMES: Partial<Record<Reason['kind'], Theme>> = {
  corner: 'corner',
  missedCorner: 'corner',
  xSquare: 'corner',
  cSquare: 'corner',
  stable: 'corner',
  missedStable: 'corner',
  wedge: 'wedge',
  frontier: 'quiet',
  mobility: 'quiet',
  fewMoves: 'quiet',
  pass: 'quiet',
  parity: 'parity',
};

/** The idea that a reason is a case of. A reason that is plain calculation has none. */
export function themeOf({ kind }: Reason): Theme | undefined {
  return THEMES[kind];
}
