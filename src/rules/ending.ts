import type { Side } from './color.ts';

/** How a game between two players ended. `winner` is `null` for a draw. */
export type Ending =
  | { by: 'discs'; winner: Side | null; margin: number }
  | { by: 'time' | 'resignation'; winner: Side };
