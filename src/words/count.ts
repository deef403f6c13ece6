/** A count with its thousands apart: `1,396`. `Intl` would add 20 ms to every start. */
export function makeCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 game`, `1,200 games`. */
export function pluralize(count: number, noun: string, plural = `${noun}s`): string {
  return `${makeCount(count)} ${count === 1 ? noun : plural}`;
}

/** `6 discs`, or `about 6 discs` for an estimate. */
export function discsInEnglish(count: number, exact: boolean): string {
  return `${exact ? '' : 'about '}${pluralize(Math.round(count), 'disc')}`;
}

/** `6石`, or `約6石` for an estimate. */
export function discsInJapanese(count: number, exact: boolean): string {
  return `${exact ? '' : '約'}${Math.round(count)}石`;
}
