// A record keeps its date as its file spelled it. A writer spells it again in its own format's way.

import { checkArgument, TEXT } from '../../arguments.ts';

/** As much of a date as a text gives. */
export interface CalendarDate {
  readonly year: number;
  readonly month?: number;
  readonly day?: number;
  /** `12:33:18` */
  readonly time?: string;
  /** `GMT`, `MST` or `+09:00` */
  readonly zone?: string;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** `T09:15:42.5Z`, `_12:33:18.MST`, ` 09:15 GMT+09:00` */
const TIME =
  /[T_ ](\d\d?):(\d\d)(:\d\d)?(?:\.\d+)?[. ]?(?![AP]M)([A-Z]{1,5}(?:[+-][\d:]+)?|[+-][\d:]+)?(?= |$)/;
const SPELLINGS = [
  // 2024, 2024-03, 2024.03.02, 2024/3/2, 2024.??.??, 2024年3月2日
  /^(?<year>\d{4})(?:[-./年](?:(?<month>\d\d?)|\?\?)(?:[-./月](?:(?<day>\d\d?)|\?\?))?)?[年月日]?$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  // With dots the day comes first everywhere. With slashes, only a day past 12 settles the order.
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/,
  /^(?<day>1[3-9]|[23]\d)[/-](?<month>\d\d?)[/-](?<year>\d{4})$/,
  /^(?<month>\d\d?)[/-](?<day>1[3-9]|[23]\d)[/-](?<year>\d{4})$/,
  // Sat Mar 02 2024, March 2, 2024, 2 March 2024
  /^(?:[a-z]{3,9},? )?(?<month>[a-z]{3})[a-z]* (?<day>\d\d?),? (?<year>\d{4})$/i,
  /^(?:[a-z]{3,9},? )?(?:(?<day>\d\d?) )?(?<month>[a-z]{3})[a-z]*,? (?<year>\d{4})$/i,
];

/** The date in any common spelling, unless it is none or is ambiguous, as `01/02/2024` is. */
export function parseDate(text: string): CalendarDate | undefined {
  checkArgument('text', text, TEXT);
  if (text.length > 60) return undefined;
  const whole = text.normalize('NFKC');
  const [clock = '', hours, minutes, seconds = ':00', zone] = TIME.exec(whole) ?? [];
  const rest = whole.replace(clock, '');
  const parts = SPELLINGS.map((spelling) => spelling.exec(rest)?.groups).find(Boolean);
  if (!parts) return undefined;
  const year = Number(parts.year);
  if (!parts.month) return { year };
  const month = Number(parts.month) || MONTHS.indexOf(parts.month.toLowerCase()) + 1;
  const day = parts.day === undefined ? undefined : Number(parts.day);
  if (new Date(Date.UTC(year, month - 1, day ?? 1)).getUTCMonth() !== month - 1) return undefined;
  const time = clock && day ? `${hours.padStart(2, '0')}:${minutes}${seconds}` : undefined;
  return { year, month, day, time, zone: zone === 'Z' ? 'GMT' : zone };
}

/** `2024-03-02`, `2024-03` or `2024` */
export function makeIsoDate({ year, month, day }: CalendarDate): string {
  return [year, month, day]
    .filter(Boolean)
    .map((part) => `${part}`.padStart(2, '0'))
    .join('-');
}

/** A spreadsheet saves a date that lost its format as the number of days since this one. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY = 24 * 60 * 60 * 1000;

/** A spreadsheet's count of days (5 digits), Unix seconds (9 or 10) or pandas' milliseconds (12 or 13). */
export function fromSerialDate(text: string): string {
  const days = /^([1-9]\d{4})(?:[.,]\d+)?$/.exec(text)?.[1];
  if (days) return new Date(DAY_ZERO + Number(days) * DAY).toISOString().slice(0, 10);
  const seconds = /^(\d{9,10})(?:000)?$|^(1\d{9})\d{3}$/.exec(text);
  if (!seconds) return text;
  const moment = new Date(Number(seconds[1] ?? seconds[2]) * 1000);
  return `${moment.toISOString().slice(0, 19).replace('T', ' ')} GMT`;
}
