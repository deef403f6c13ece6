// A picture of a drawn board, as a screenshot, a scan or a camera would give it.
import { createCanvas } from '@napi-rs/canvas';
import { decodePicture } from '../../../dist/picture/decode.node.js';
import {
  boardCorners,
  fitPerspective,
  type Perspective,
} from '../../../dist/picture/perspective.js';
import type { Pixels } from '../../../dist/picture/pixels.js';
import { type Drawn, drawBoard, type Plan, SUBJECTS } from './board.ts';
import type { Medium } from './discs.ts';
import { box, Dice, fill, glow, type Pen, stroke, WHITE } from './paint.ts';

export interface Scene extends Drawn, Plan {
  readonly pixels: Pixels;
  readonly view: Perspective;
}

export interface SceneOptions extends Partial<Pick<Plan, 'subject' | 'medium' | 'size'>> {
  /** Shows more of the surroundings, at a higher resolution. Training needs neither. */
  readonly wide?: boolean;
}

/** The same seed gives the same scene, where the same fonts are installed. */
export async function makeScene(seed: number, options: SceneOptions = {}): Promise<Scene> {
  const dice = new Dice(seed);
  const {
    subject = dice.chance(0.9) ? 'reversi' : dice.pick(SUBJECTS.slice(1)),
    medium = dice.pick<Medium>([
      'screen',
      'screen',
      'screen',
      'screen',
      'photo',
      'photo',
      'photo',
      'print',
    ]),
    size = options.wide ? dice.pick([8, 8, 8, 8, 8, 8, 6, 10]) : dice.pick([6, 6, 6, 8, 8, 10]),
    wide = false,
  } = options;
  const side = dice.whole(wide ? 24 : 15, wide ? 64 : 40);
  const reach = dice.chance(0.12) ? dice.pick([0, 0.1, 0.6]) : dice.between(1, wide ? 5 : 1.5);
  const tilted =
    medium === 'photo' || (medium === 'print' && dice.chance(0.4)) || dice.chance(0.06);
  const tilt = tilted ? dice.between(0, medium === 'photo' ? 0.9 : 0.3) : 0;
  const spin = tilted ? dice.around(dice.pick([0.03, 0.2])) : 0;
  const lean = [-Math.sin(spin), -Math.cos(spin)].map(
    (part) => part * Math.tan(tilt) + dice.around(0.12),
  );
  const plan = { subject, medium, size, reach, pixel: 1 / side, lean };

  const extent = Math.ceil((size + 2 * reach) * side);
  const pen = createCanvas(extent, extent).getContext('2d');
  pen.setTransform(side, 0, 0, side, reach * side, reach * side);
  const drawn = drawBoard(pen, dice, plan);
  for (let n = medium === 'photo' ? dice.whole(0, 3) : 0; n > 0; n--) {
    const at = [dice.between(0, size), dice.between(0, size)];
    box(pen, -reach, -reach, size + 2 * reach);
    if (dice.chance(0.6)) glow(pen, at, dice.between(1, 6), WHITE, dice.between(0.1, 0.6));
    else {
      pen.beginPath();
      pen.ellipse(at[0], at[1], dice.between(1, 6), dice.between(1, 3), dice.between(0, 3), 0, 7);
      fill(pen, [0, 0, 10], dice.between(0.1, 0.4));
    }
  }
  if (medium === 'photo' && dice.chance(0.55)) drawReflections(pen, dice, size);
  if (medium === 'screen' && dice.chance(0.3)) drawPointer(pen, dice, size);
  const flat: Perspective = (x, y) => [(x + reach) * side, (y + reach) * side];
  let [pixels, view]: [Pixels, Perspective] = [pen.getImageData(0, 0, extent, extent), flat];
  if (tilted) {
    view = camera(size, extent, side, tilt, spin, size * dice.between(1.3, 4));
    const matches = boardCorners(size).map((at) => ({ board: view(...at), seen: flat(...at) }));
    pixels = photograph(pixels, fitPerspective(matches), dice);
  }
  if (dice.chance(0.4)) pixels = await decodePicture(encodeScene(pixels, dice.whole(30, 92)));
  return { ...plan, ...drawn, pixels, view };
}

/** Lamps and windows, as a glossy board mirrors them: bright, with soft or sharp edges. */
function drawReflections(pen: Pen, dice: Dice, size: number): void {
  for (let n = dice.whole(1, 5); n > 0; n--) {
    const [long, short] = [dice.between(0.15, 1.4), dice.between(0.06, 0.45)];
    const [color, strength] = [dice.near([240, 245, 250], 10), dice.between(0.5, 1.3)];
    pen.save();
    pen.translate(dice.between(0, size), dice.between(0, size));
    pen.rotate(dice.between(0, Math.PI));
    pen.scale(Math.max(long, 1.6 * short), short);
    box(pen, -3, -3, 6);
    glow(pen, [0, 0], 3, color, dice.between(0.1, 0.5));
    for (let layer = 0, soft = dice.between(0.02, 0.2); layer < 5; layer++) {
      const half = 1 - layer * soft;
      box(pen, -half, -half, 2 * half, 2 * half, half * 0.7);
      fill(pen, color, 0.3 * strength);
    }
    pen.restore();
  }
}

function drawPointer(pen: Pen, dice: Dice, size: number): void {
  const [x, y, length] = [dice.between(0, size), dice.between(0, size), dice.between(0.25, 0.55)];
  pen.beginPath();
  for (const [dx, dy] of [
    [0, 0],
    [0, 1],
    [0.3, 0.75],
    [0.7, 0.7],
  ])
    pen.lineTo(x + dx * length, y + dy * length);
  pen.closePath();
  fill(pen, dice.grey(0, 255));
  stroke(pen, dice.grey(0, 255), 0.03);
}

/** As JPEG at a quality from 1 to 100, or else as PNG. */
export function encodeScene({ width, height, data }: Pixels, quality?: number): Buffer {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  const image = pen.createImageData(width, height);
  image.data.set(data);
  pen.putImageData(image, 0, 0);
  return quality ? canvas.encodeSync('jpeg', quality) : canvas.encodeSync('png');
}

/** A pinhole camera that looks at the board's centre, and keeps the whole board in the picture. */
function camera(
  size: number,
  extent: number,
  side: number,
  tilt: number,
  spin: number,
  range: number,
): Perspective {
  const project: Perspective = (boardX, boardY) => {
    const [x, y] = [boardX - size / 2, boardY - size / 2];
    const near = x * Math.sin(spin) + y * Math.cos(spin);
    const zoom = range / (range - near * Math.sin(tilt));
    return [(x * Math.cos(spin) - y * Math.sin(spin)) * zoom, near * Math.cos(tilt) * zoom];
  };
  const farthest = Math.max(...boardCorners(size).flatMap((at) => project(...at).map(Math.abs)));
  const scale = Math.min(side, (0.49 * extent) / farthest);
  return (x, y) => {
    const [u, v] = project(x, y);
    return [extent / 2 + u * scale, extent / 2 + v * scale];
  };
}

/** Warps a drawing, with a camera's blur, uneven and coloured light, haze and noise. */
function photograph(
  { width, height, data: flat }: Pixels,
  source: Perspective,
  dice: Dice,
): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const [exposure, warmth] = [dice.between(dice.pick([0.35, 0.7, 0.7]), 1.2), dice.around(0.09)];
  const gains = [1 + warmth, 1 + dice.around(0.02), 1 - warmth].map((gain) => gain * exposure);
  const [slopeX, slopeY] = [dice.around(0.25) / width, dice.around(0.25) / height];
  const [haze, noise, blur] = [
    dice.next() ** 2 * 45,
    dice.next() ** 2 * 26,
    dice.between(0.25, 0.9),
  ];
  const within = (value: number, end: number): number => Math.max(0, Math.min(end - 1, value | 0));
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const at = source(x + 0.5, y + 0.5);
      const left = 4 * within(at[0] - blur, width);
      const middle = 4 * within(at[0], width);
      const right = 4 * within(at[0] + blur, width);
      const top = 4 * width * within(at[1] - blur, height);
      const level = 4 * width * within(at[1], height);
      const bottom = 4 * width * within(at[1] + blur, height);
      const light = (1 + slopeX * (x - width / 2) + slopeY * (y - height / 2)) / 5;
      const added = haze + (dice.next() - 0.5) * noise;
      for (let c = 0; c < 3; c++) {
        const corners =
          flat[top + left + c] +
          flat[top + right + c] +
          flat[bottom + left + c] +
          flat[bottom + right + c];
        data[to + c] = (corners + flat[level + middle + c]) * light * gains[c] + added;
      }
    }
  }
  return { width, height, data };
}
