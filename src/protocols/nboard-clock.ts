import { BLACK, type Color, WHITE } from '../rules/index.ts';

/** Each side's seconds left, or `undefined` for a side that is not on a clock. */
export type Clocks = Record<Color, number | undefined>;

const TIMED_MOVE = /(?<![a-z])([bw])\[([^\]]*)\]/gi;

/** The clocks at the end of a GGF game: the main time of its time control, less its moves' times. */
export function readClocks(ggf: string): Clocks {
  const clocks = { [BLACK]: mainTime(ggf, 'TB'), [WHITE]: mainTime(ggf, 'TW') };
  for (const [, side, move] of ggf.matchAll(TIMED_MOVE)) {
    charge(clocks, side.toUpperCase() === 'B' ? BLACK : WHITE, move);
  }
  return clocks;
}

/** Takes the time of a move, written as `F5/score/seconds`, off a side's clock. */
export function charge(clocks: Clocks, color: Color, move: string): void {
  const left = clocks[color];
  const seconds = Number(move.split('/')[2]);
  if (left !== undefined && Number.isFinite(seconds)) clocks[color] = left - seconds;
}

function mainTime(ggf: string, ownKey: string): number | undefined {
  const read = (key: string): string | undefined =>
    new RegExp(`(?<![a-z])${key}\\[([\\d:.]*)`, 'i').exec(ggf)?.[1];
  const parts = (read(ownKey) ?? read('TI') ?? '').split(':');
  return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0) || undefined;
}
