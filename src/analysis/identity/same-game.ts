// The one rule for whether two records are one game, as different files may tell it.

import { checkArgument } from '../../arguments.ts';
import { RECORD } from '../../formats/arguments.ts';
import { parseDate } from '../../formats/record/date.ts';
import { type GameRecord, yearOf } from '../../formats/record/record.ts';
import { nameKey } from './names.ts';

type Game = Pick<GameRecord, 'start' | 'moves' | 'black' | 'white' | 'date' | 'result' | 'tags'>;

/** What is compared, beside the moves. The event is not: each file spells it in its own way. */
interface Identity {
  /** Empty where the name is not known. */
  black: string;
  white: string;
  /** Such as `2024 3 2 `, so that a vaguer date is the beginning of a more exact one. */
  date: string;
  /** What tells apart two games of one day, where both records have it. */
  marks: (string | null | undefined)[];
}

function identityOf({ black, white, date, result, tags }: Game): Identity {
  const parsed = parseDate(date ?? '');
  // An ambiguous date, such as 2/3/2024, is compared as it is written.
  const parts = parsed ? [parsed.year, parsed.month, parsed.day] : [yearOf({ date }), date];
  return {
    black: nameKey(black ?? ''),
    white: nameKey(white ?? ''),
    date: parts.map((part) => (part ? `${part} ` : '')).join(''),
    marks: [result?.winner, parsed?.time, tags?.Round, tags?.Time],
  };
}

function agree(a: Identity, b: Identity): boolean {
  const differ = (one: unknown, other: unknown): boolean => Boolean(one && other) && one !== other;
  if (differ(a.black, b.black) || differ(a.white, b.white)) return false;
  if (a.marks.some((mark, index) => differ(mark, b.marks[index]))) return false;
  const sameNames = a.black === b.black && a.white === b.white;
  if (sameNames && a.black && a.white)
    return a.date.startsWith(b.date) || b.date.startsWith(a.date);
  // Strangers play the same line too, so unless both names are known the dates must be equal.
  return a.date === b.date && (sameNames || a.date !== '');
}

/** Whether two records have the same moves, and nothing that they say tells them apart. */
export function isSameGame(a: GameRecord, b: GameRecord): boolean {
  checkArgument('a', a, RECORD);
  checkArgument('b', b, RECORD);
  return a.start === b.start && a.moves === b.moves && agree(identityOf(a), identityOf(b));
}

/** Gives a test that passes each game the first time that it is shown, and never its doubles. */
export function firstCopyTest(): (game: Game) => boolean {
  const byMoves = new Map<string, Identity[]>();
  return (game) => {
    const [moves, identity] = [game.start + game.moves, identityOf(game)];
    const seen = byMoves.get(moves) ?? [];
    if (seen.some((other) => agree(identity, other))) return false;
    seen.push(identity);
    byMoves.set(moves, seen);
    return true;
  };
}
