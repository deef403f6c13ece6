// Chance, colours and shapes for drawing boards. One unit on the canvas is the side of a square.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { createRandom, type Random } from '../../../dist/rules/random.js';

export type Pen = SKRSContext2D;
export type Rgb = readonly number[];

export const WHITE: Rgb = [255, 255, 255];
export const BLACK: Rgb = [0, 0, 0];

export const lightness = ([r, g, b]: Rgb): number => 0.3 * r + 0.59 * g + 0.11 * b;
export const mix = (a: Rgb, b: Rgb, share: number): Rgb => a.map((v, i) => v + (b[i] - v) * share);
export const gap = (a: Rgb, b: Rgb): number => Math.hypot(...a.map((v, i) => v - b[i]));
export const css = (color: Rgb, alpha = 1): string => `rgba(${color.map(Math.round)},${alpha})`;

const FONTS = ['DejaVu Sans', 'DejaVu Serif', 'DejaVu Sans Mono', 'Liberation Sans'].concat([
  'Liberation Serif',
  'Liberation Sans',
  'Noto Sans CJK JP',
]);

export class Dice {
  readonly next: Random;

  constructor(seed: number) {
    this.next = createRandom(seed);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  /** Roughly normal, and never beyond three deviations. */
  around(deviation: number): number {
    return (this.next() + this.next() + this.next() - 1.5) * 2 * deviation;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)];
  }

  grey(low: number, high: number): Rgb {
    const level = this.between(low, high);
    return this.chance(0.6) ? [level, level, level] : this.near([level, level, level], 6);
  }

  near(color: Rgb, deviation: number): Rgb {
    return color.map((value) => Math.max(0, Math.min(255, value + this.around(deviation))));
  }

  color(): Rgb {
    if (this.chance(0.3)) return this.grey(0, 255);
    if (this.chance(0.3)) return [0, 0, 0].map(() => this.pick([0, 128, 255, 255]));
    return [0, 0, 0].map(() => this.between(0, 255));
  }

  /** A colour that can be seen on this one. */
  against(ground: Rgb, least = 90): Rgb {
    for (;;) {
      const color = this.chance(0.5) ? this.pick([BLACK, WHITE]) : this.color();
      if (gap(color, ground) > least) return color;
    }
  }

  font(): string {
    return `${this.chance(0.35) ? 'bold ' : ''}20px "${this.pick(FONTS)}"`;
  }
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function polygon(pen: Pen, x: number, y: number, radius: number, sides: number): void {
  pen.beginPath();
  for (let i = 0; i < sides; i++) {
    const angle = (2 * Math.PI * i) / sides;
    pen.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  pen.closePath();
}

export function fill(pen: Pen, color: Rgb, alpha = 1): void {
  pen.fillStyle = css(color, alpha);
  pen.fill();
}

export function stroke(pen: Pen, color: Rgb, width: number, alpha = 1): void {
  pen.strokeStyle = css(color, alpha);
  pen.lineWidth = width;
  pen.stroke();
}

export function box(pen: Pen, x: number, y: number, w: number, h = w, rounding = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, w, h, rounding);
}

/** A spot of colour that fades to nothing at its rim, within the current path. */
export function glow(
  pen: Pen,
  at: readonly number[],
  radius: number,
  color: Rgb,
  alpha: number,
): void {
  const gradient = pen.createRadialGradient(at[0], at[1], 0, at[0], at[1], radius);
  gradient.addColorStop(0, css(color, alpha));
  gradient.addColorStop(1, css(color, 0));
  pen.fillStyle = gradient;
  pen.fill();
}

export interface Lettering {
  readonly font: string;
  readonly height: number;
  readonly color: Rgb;
  readonly angle?: number;
}

export function write(pen: Pen, text: string, x: number, y: number, style: Lettering): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(style.angle ?? 0);
  pen.scale(style.height / 20, style.height / 20);
  if (pen.font !== style.font) pen.font = style.font;
  pen.textAlign = 'center';
  pen.fillStyle = css(style.color);
  pen.fillText(text, 0, 7);
  pen.restore();
}

/** Wood grain, cloth or blotches over a square area. */
export function texture(pen: Pen, dice: Dice, from: number, side: number): void {
  const strength = dice.between(0.03, 0.16);
  const [slope, streaks] = [dice.pick([0, Math.PI / 2, dice.between(0, 3)]), dice.chance(0.65)];
  pen.save();
  box(pen, from, from, side);
  pen.clip();
  for (let i = 0; i < 120; i++) {
    const [x, y] = [from + dice.between(0, side), from + dice.between(0, side)];
    const [long, wide] = streaks ? [side / 2, 0.06] : [0.7, 0.5];
    pen.beginPath();
    pen.ellipse(x, y, dice.between(0.1, long), dice.between(0.01, wide), slope, 0, 2 * Math.PI);
    fill(pen, dice.pick([BLACK, WHITE]), dice.between(0, strength));
  }
  pen.restore();
}
