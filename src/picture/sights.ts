// What the two networks are asked, and what their outputs mean. Training shares these.

import { type Frame, frameAt, type Perspective } from './perspective.ts';
import { cutPatch, medianColor, type Pyramid, patchMiddle } from './pixels.ts';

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

const [LABEL_GROUND, LABEL_INK] = [patchMiddle(12), patchMiddle(6)];

/** A label's patch as white on black, whatever its colours, so that the network learns only shapes. */
export function cutLabel(pyramid: Pyramid, frame: Frame): Uint8Array {
  const patch = cutPatch(pyramid, frame);
  const ground = medianColor(patch, LABEL_GROUND);
  const inkAt = (at: number): number =>
    ground.reduce((sum, value, channel) => sum + Math.abs(patch[3 * at + channel] - value), 0);
  const strongest = Math.max(60, ...LABEL_INK.map(inkAt));
  const ink = new Uint8Array(patch.length);
  for (let at = 0; 3 * at < ink.length; at++)
    ink.fill(Math.min(255, (255 * inkAt(at)) / strongest), 3 * at, 3 * at + 3);
  return ink;
}
