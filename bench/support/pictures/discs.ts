// Discs, and the marks that programs put on squares, each in a style drawn by chance.
import {
  BLACK,
  box,
  circle,
  type Dice,
  fill,
  gap,
  glow,
  lightness,
  mix,
  type Pen,
  polygon,
  type Rgb,
  stroke,
  WHITE,
  write,
} from './paint.ts';

export type Medium = 'screen' | 'print' | 'photo';

/** Draws on the square with this centre. `side` is 0 for Black and 1 for White. */
export type Stamp = (x: number, y: number, side: number) => void;

function discColors(dice: Dice, medium: Medium, ground: Rgb): Rgb[] {
  if (medium === 'print') return [dice.grey(0, 70), dice.chance(0.6) ? ground : WHITE];
  while (dice.chance(medium === 'screen' ? 0.12 : 0.03)) {
    const pair = [dice.color(), dice.color()].sort((a, b) => lightness(a) - lightness(b));
    const standOut = pair.every((color) => gap(color, ground) > 110);
    if (standOut && lightness(pair[1]) - lightness(pair[0]) > 50) return pair;
  }
  if (medium === 'screen' && dice.chance(0.35)) return [BLACK, WHITE];
  return [dice.grey(0, dice.pick([40, 65, 95])), dice.near(dice.grey(195, 255), dice.pick([0, 8]))];
}

/** `lean` is how far the top of something one square high seems to move, seen from the camera. */
export function discStyle(
  pen: Pen,
  dice: Dice,
  medium: Medium,
  ground: Rgb,
  lean: number[],
): Stamp {
  const colors = discColors(dice, medium, ground);
  const real = medium === 'photo';
  const radius = dice.chance(0.85) ? dice.between(0.37, 0.49) : dice.between(0.26, 0.38);
  const sides = medium === 'screen' && dice.chance(0.03) ? dice.whole(5, 8) : 0;
  const thickness = real ? dice.between(0.04, 0.24) : dice.chance(0.12) ? 0.07 : 0;
  const rise = (real ? lean : [0, -1]).map((part) => part * thickness);
  const shadow = medium !== 'print' && dice.chance(real ? 0.85 : 0.3) ? dice.between(0.1, 0.5) : 0;
  const cast = [dice.around(0.04), dice.around(0.04)];
  const shine = medium !== 'print' && dice.chance(real ? 0.8 : 0.45) ? dice.between(0.1, 0.9) : 0;
  const [spot, spotSize] = [
    [dice.around(0.12), dice.around(0.12)],
    dice.between(0.1, 0.6),
  ] as const;
  const rim = dice.pick([BLACK, BLACK, dice.grey(40, 200), undefined]);
  const rimWidth = !real && dice.chance(0.5) ? dice.between(0.01, 0.06) : 0;
  const groove = dice.chance(0.15) ? dice.between(0.5, 0.9) : 0;
  const scatter = real ? dice.between(0.01, 0.075) : 0;
  const grain = medium !== 'screen' || dice.chance(0.1) ? dice.pick([0, 0, 0, 0.25]) : 0;
  const corner = medium === 'screen' && dice.chance(0.025) ? dice.between(0, 0.25) : radius;
  const shape = (x: number, y: number): void => {
    if (sides) polygon(pen, x, y, radius, sides);
    else box(pen, x - radius, y - radius, 2 * radius, 2 * radius, corner);
  };

  return (squareX, squareY, side) => {
    let [x, y] = [squareX + dice.around(scatter), squareY + dice.around(scatter)];
    const color = real ? mix(colors[side], [150, 150, 155], dice.next() ** 4 * 0.45) : colors[side];
    if (shadow) {
      shape(x + cast[0], y + cast[1]);
      fill(pen, BLACK, shadow);
    }
    // A real disc shows its other colour on the lower half of its edge.
    for (const layer of thickness ? [1 - side, 1 - side, side, side] : []) {
      shape(x, y);
      fill(pen, mix(colors[layer], BLACK, 0.2));
      [x, y] = [x + rise[0] / 4, y + rise[1] / 4];
    }
    shape(x, y);
    fill(pen, color);
    if (shine) {
      if (side) glow(pen, [x - 3 * spot[0], y - 3 * spot[1]], 0.7, BLACK, shine * 0.35);
      const strength = real ? shine * dice.next() : shine;
      glow(pen, [x + spot[0], y + spot[1]], spotSize, WHITE, strength * (1.1 - spotSize));
    }
    if (gap(color, ground) < 60 && !(real && shadow))
      stroke(pen, lightness(ground) > 110 ? BLACK : [170, 170, 170], rimWidth || 0.03);
    else if (rimWidth) stroke(pen, rim ?? colors[1 - side], rimWidth);
    if (real && shine > 0.5 && dice.chance(0.6)) {
      // The reflection of a lamp.
      pen.beginPath();
      const [long, short] = [dice.between(0.04, 0.2), dice.between(0.03, 0.09)];
      pen.ellipse(x + spot[0] * 0.7, y + spot[1] * 0.7, long, short, spotSize * 9, 0, 7);
      fill(pen, WHITE, dice.between(0.4, 1));
    }
    for (let n = grain ? 14 : 0; n > 0; n--) {
      circle(
        pen,
        x + dice.around(radius / 3.5),
        y + dice.around(radius / 3.5),
        dice.between(0.01, 0.06),
      );
      fill(pen, colors[1 - side], dice.between(0, grain));
    }
    if (groove) {
      circle(pen, x, y, radius * groove);
      stroke(pen, [128, 128, 128], 0.025, 0.4);
    }
  };
}

/** A legal move's mark, or a score, on an empty square. */
export function hintStyle(pen: Pen, dice: Dice, ground: Rgb): Stamp {
  const color = dice.against(ground, 60);
  const own = dice.chance(0.5);
  const tint = (side: number): Rgb => (own ? [BLACK, WHITE][side] : color);
  const [small, large] = [dice.between(0.05, 0.2), dice.between(0.22, 0.46)];
  const [faint, width] = [dice.between(0.12, 0.45), dice.between(0.015, 0.07)];
  const lettering = { font: dice.font(), height: dice.between(0.25, 0.65), color };
  const [symbol, sides] = [dice.pick([...'×+*?x★☆■□▲△◇•abcABCX']), dice.whole(3, 6)];
  // On paper, a plain ring is a white disc.
  const dashed = lightness(ground) > 185 || dice.chance(0.25);
  const shift = dice.pick([0, 0, 0.2]);
  const dot: Stamp = (x, y, side) => {
    circle(pen, x, y, small);
    fill(pen, tint(side), faint > 0.3 ? 1 : 0.5);
  };
  const ghost: Stamp = (x, y, side) => {
    circle(pen, x, y, large);
    fill(pen, tint(side), faint);
    if (width < 0.03) stroke(pen, BLACK, width, faint);
  };
  const ring: Stamp = (x, y, side) => {
    pen.setLineDash(dashed ? [0.1, 0.1] : []);
    circle(pen, x, y, faint > 0.38 ? small : large);
    stroke(pen, tint(side), width, Math.min(1, 3 * faint));
    pen.setLineDash([]);
  };
  const score: Stamp = (x, y) => {
    const text = `${dice.pick(['', '+', '-'])}${dice.whole(0, dice.pick([9, 64]))}`;
    const ink = dice.chance(0.3) ? dice.against(ground) : color;
    write(pen, text, x - shift, y - shift, { ...lettering, color: ink });
    if (own && lettering.height < 0.45)
      write(pen, `${dice.whole(0, 999)}%`, x, y + 0.3, { ...lettering, height: 0.2 });
  };
  const tile: Stamp = (x, y) => {
    box(pen, x - 0.46, y - 0.46, 0.92);
    if (own) stroke(pen, color, width);
    else fill(pen, color, Math.min(1, 2.4 * faint));
  };
  const sign: Stamp = (x, y) => write(pen, symbol, x, y, lettering);
  const token: Stamp = (x, y) => {
    polygon(pen, x, y, small + 0.04, sides);
    fill(pen, color);
  };
  const both =
    (under: Stamp, over: Stamp): Stamp =>
    (...place) => {
      under(...place);
      over(...place);
    };
  const scored = [dot, ghost, ring, tile].map((under) => both(under, score));
  return dice.pick(
    [dot, dot, dot, ghost, ghost, ring, ring, score, score, tile, sign, token].concat(scored),
  );
}

/** The mark of the last move, or a move's number, on a disc. */
export function discMarkStyle(pen: Pen, dice: Dice, numbers: boolean): Stamp {
  const color = dice.chance(0.5) ? [235, 30, 30] : dice.color();
  const [size, sides] = [dice.between(0.05, 0.23), dice.pick([3, 4, 20, 20, 20])];
  const [font, height, plain] = [dice.font(), dice.between(0.3, 0.58), dice.chance(0.75)];
  const number: Stamp = (x, y, side) => {
    const ink = plain ? [WHITE, BLACK][side] : color;
    write(pen, `${dice.whole(1, 60)}`, x, y, { font, height, color: ink });
  };
  const token: Stamp = (x, y) => {
    polygon(pen, x, y, size, sides);
    fill(pen, color);
  };
  const ring: Stamp = (x, y) => {
    if (plain) circle(pen, x, y, 0.2 + 1.4 * size);
    else box(pen, x - 0.47, y - 0.47, 0.94);
    stroke(pen, color, 0.06);
  };
  const sign: Stamp = (x, y, side) => {
    const ink = plain ? [WHITE, BLACK][side] : color;
    write(pen, dice.pick([...'×+★☆■□▲△AB']), x, y, { font, height, color: ink });
  };
  return numbers ? number : dice.pick([token, token, token, ring, ring, number, sign]);
}
