// What the two networks are asked, and what their outputs mean. Training shares these.
import { type Frame, frameAt, type Perspective } from './perspective.ts';

/**
 * What a patch can show, in the order of the square network's outputs. A `marked` square is empty
 * but for a hint or a score. Two more outputs give the way from the patch's centre to the square's.
 */
export const SIGHTS = ['none', 'empty', 'marked', 'black', 'white'] as const;
export type Sight = (typeof SIGHTS)[number];

/** The label network's outputs: no label, then the columns' letters, then the rows' numbers. */
export const LABELS = ['', ...'abcdefghij', ...'123456789', '10'];
export const MOST_LABELS = 10;

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** Where to look for the label beside a row or column, counted from the top or the left. */
export function labelFrame(view: Perspective, size: number, side: Side, index: number): Frame {
  const out = side === 'top' || side === 'left' ? -0.38 : size + 0.38;
  const [x, y] = side === 'top' || side === 'bottom' ? [index + 0.5, out] : [out, index + 0.5];
  return frameAt(view, x, y, 0.6);
}
