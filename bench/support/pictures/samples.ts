// Patches of rendered scenes, with what the networks should say of each.
import { type Frame, frameAt, inFrame } from '../../../dist/picture/perspective.js';
import { cutPatch, makePyramid } from '../../../dist/picture/pixels.js';
import {
  cutLabel,
  LABELS,
  labelFrame,
  SIDES,
  SIGHTS,
  type Sight,
} from '../../../dist/picture/sights.js';
import { Dice } from './paint.ts';
import { makeScene } from './scene.ts';

/** Each sample is a patch, a byte for its class, and two signed bytes of offset in hundredths. */
export async function makeSamples(seed: number): Promise<Record<'squares' | 'labels', Buffer>> {
  const { pixels, view, size, sights, labels } = await makeScene(seed);
  const pyramid = makePyramid(pixels);
  const dice = new Dice(seed + 2 ** 32);
  const sample = (frame: Frame, kind: number, dx = 0, dy = 0): Uint8Array[] => [
    cutPatch(pyramid, frame),
    Uint8Array.of(kind, Math.round(100 * dx), Math.round(100 * dy)),
  ];
  const skewed = (frame: Frame, error: number, zoom = 1, turn = 0): Frame => {
    const origin = { ...frame, centre: [0, 0] as const };
    const [cos, sin] = [zoom * Math.cos(turn), zoom * Math.sin(turn)];
    return {
      centre: frame.centre,
      across: inFrame(origin, cos + dice.around(error), sin + dice.around(error)),
      down: inFrame(origin, -sin + dice.around(error), cos + dice.around(error)),
    };
  };
  const missing = (frame: Frame, dx: number, dy: number): Frame => ({
    ...frame,
    centre: inFrame(frame, -dx, -dy),
  });
  const squareAt = (x: number, y: number): Frame => frameAt(view, x + 0.5, y + 0.5);
  const near = (x: number, y: number, sight: Sight): Uint8Array[] => {
    const error = dice.pick([0.02, 0.06, 0.11]);
    const [dx, dy] = [dice.around(error), dice.around(error)];
    const frame = missing(skewed(squareAt(x, y), error * 0.6), dx, dy);
    return sample(frame, SIGHTS.indexOf(sight), dx, dy);
  };

  const squares: Uint8Array[] = [];
  // Few squares from each of many scenes teach more than all the squares of a few.
  for (const [i, sight] of sights.entries()) {
    const share = (sight === 'marked' ? 55 : 28) / size ** 2;
    if (dice.chance(share)) squares.push(...near(i % size, Math.floor(i / size), sight));
  }
  const inside = (): number => dice.whole(0, size - 1);
  for (let n = 0; n < 8; n++) {
    const [along, out] = [dice.whole(-1, size), dice.pick([-1, size])];
    squares.push(...(n % 2 ? near(along, out, 'none') : near(out, along, 'none')));
  }
  const [half, any] = [dice.between(0.44, 0.56), dice.pick([0.5, dice.between(-0.5, 0.5)])];
  for (const wrong of [
    missing(squareAt(inside(), inside()), half, any),
    missing(squareAt(inside(), inside()), any, half),
    skewed(
      squareAt(inside(), inside()),
      0.05,
      dice.pick([dice.between(0.3, 0.55), dice.between(1.8, 3)]),
    ),
    skewed(squareAt(inside(), inside()), 0.05, Math.SQRT2, Math.PI / 4),
  ])
    squares.push(...sample(wrong, 0));

  const glyphs: Uint8Array[] = [];
  for (const side of SIDES) {
    for (let i = 0; i < size; i++) {
      if (!labels[side] && !dice.chance(0.06)) continue;
      const frame = missing(
        skewed(labelFrame(view, size, side, i), 0.04),
        dice.around(0.06),
        dice.around(0.06),
      );
      const kind = Math.max(0, LABELS.indexOf(labels[side]?.[i] ?? ''));
      glyphs.push(cutLabel(pyramid, frame), Uint8Array.of(kind, 0, 0));
    }
  }
  return { squares: Buffer.concat(squares), labels: Buffer.concat(glyphs) };
}
