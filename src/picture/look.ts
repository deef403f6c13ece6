import { type Network, softmax } from './network.ts';
import { type Frame, inFrame, type Point } from './perspective.ts';
import { cutPatch, type Pyramid } from './pixels.ts';
import { SIGHTS, type Sight } from './sights.ts';

export type Chances = Record<Sight, number>;

/** What the square network makes of one place. */
export interface Look {
  readonly chances: Chances;
  /** Where the centre of the square really is. */
  readonly centre: Point;
}

export type Eye = (frame: Frame) => Look;

export const byEachSight = (value: (sight: Sight, index: number) => number): Chances =>
  Object.fromEntries(SIGHTS.map((sight, i) => [sight, value(sight, i)])) as Chances;

export function createEye(pyramid: Pyramid, network: Network): Eye {
  return (frame) => {
    const outputs = network(cutPatch(pyramid, frame));
    const chances = softmax(outputs.slice(0, SIGHTS.length));
    const [dx, dy] = outputs.slice(SIGHTS.length);
    return { chances: byEachSight((_, i) => chances[i]), centre: inFrame(frame, dx, dy) };
  };
}
