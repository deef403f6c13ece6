import { distance } from 'fastest-levenshtein';
import { checkArgument, TEXT } from '../../arguments.ts';
import { FliplineError } from '../../error.ts';

const MOST_SUGGESTED = 5;
/** Longer names are compared by their beginnings. */
const LONGEST_NAME = 100;

/** A name that fits no player of some games, or several. `names` are the ones to choose from. */
export class PlayerError extends FliplineError<'unknown-player' | 'ambiguous-player'> {
  override readonly name = 'PlayerError';
  readonly names: string[];

  constructor(code: PlayerError['code'], message: string, names: string[]) {
    super(code, message);
    this.names = names;
  }
}

/**
 * A name as searches compare it: without letter case, character width or Latin accents. The marks
 * on kana stay, as they make a different name.
 */
export function foldName(name: string): string {
  checkArgument('name', name, TEXT);
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

function wordsOf(name: string): string[] {
  return foldName(name).match(/[^\s,]+/g) ?? [];
}

/** The same for `Lee, Ann` and `ann lee`. */
function keyOf(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** Whether a name holds each word of the query. */
export function nameTest(query = ''): (name: string | null) => boolean {
  const words = wordsOf(query);
  if (words.length === 0) return () => true;
  // An archive repeats a few thousand names, so each is folded once.
  const answers = new Map<string | null, boolean>();
  return (name) => {
    let answer = answers.get(name);
    if (answer === undefined) {
      const folded = foldName(name ?? '');
      answer = words.every((word) => folded.includes(word));
      answers.set(name, answer);
    }
    return answer;
  };
}

/**
 * The spellings of the one player that a query means: the whole name if there is one, or else whole
 * words of it, or else parts of words. None if no name fits; a `PlayerError` if several people do.
 */
function spellingsOf(query: string, names: readonly string[]): string[] {
  const words = wordsOf(query);
  const partly = words.length > 0 ? names.filter(nameTest(query)) : [];
  const byWords = partly.filter((name) => words.every((word) => wordsOf(name).includes(word)));
  const whole = byWords.filter((name) => keyOf(name) === keyOf(query));
  const found = [whole, byWords].find((fitting) => fitting.length > 0) ?? partly;
  if (new Set(found.map(keyOf)).size <= 1) return found;
  const some = found.slice(0, MOST_SUGGESTED).join('; ');
  const message = `"${query}" fits ${found.length} players: ${some}${found.length > MOST_SUGGESTED ? '; …' : ''}`;
  throw new PlayerError('ambiguous-player', message, found);
}

/** The spellings among `known` of a player's names. Throws a `PlayerError` if there are none. */
export function spellingsOfPlayer(
  queries: readonly string[],
  known: ReadonlySet<string | null>,
): string[] {
  const names = [...known].filter((name) => typeof name === 'string');
  const found = new Set(queries.flatMap((query) => spellingsOf(query, names)));
  if (found.size === 0) throw unknownPlayer(queries[0] ?? '', names);
  return [...found];
}

/** The error for a query that fits none of these names, with the nearest of them. */
export function unknownPlayer(query: string, names: readonly string[]): PlayerError {
  const asked = wordsOf(query.slice(0, LONGEST_NAME));
  const gapTo = (name: string): number => {
    const words = wordsOf(name.slice(0, LONGEST_NAME));
    const gaps = asked.map((word) => Math.min(word.length, ...words.map((w) => distance(word, w))));
    // The words may be run together in one name and apart in the other.
    return Math.min(
      distance(asked.join(''), words.join('')),
      gaps.reduce((a, b) => a + b, 0),
    );
  };
  const nearest = names
    .map((name) => ({ name, gap: gapTo(name) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_SUGGESTED)
    .map(({ name }) => name);
  const hint =
    nearest.length > 0 ? `the nearest are ${nearest.join('; ')}` : 'the games have no names';
  return new PlayerError('unknown-player', `no player is named "${query}": ${hint}`, nearest);
}
