// The one rule for people's names: when two spellings are one person, and whom a typed name means.

import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { checkArgument, TEXT } from '../../arguments.ts';
import { FliplineError } from '../../error.ts';

const MOST_SUGGESTED = 5;
/** Longer names are compared by their beginnings. */
const LONGEST_NAME = 100;
const JAPANESE = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]+$/u;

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
  return foldName(name).match(/[^\s,、]+/g) ?? [];
}

/** The same for every spelling of one person's name, such as `Lee, Ann` and `ann lee`. */
export function nameKey(name: string): string {
  const words = wordsOf(name);
  // A Japanese name has one order, and is written with or without a space.
  return JAPANESE.test(words.join('')) ? words.join('') : words.sort().join(' ');
}

/** How well a name fits what was typed. */
const FIT = { none: 0, partsOfWords: 1, wholeWords: 2, wholeName: 3 };

/**
 * A name that someone typed. Of the names that it has been shown, it means those that fit it best:
 * the whole name, or else whole words of one, or else parts of words.
 */
export class NameQuery {
  readonly #words: string[];
  readonly #key: string;
  /** An archive repeats a few thousand names, so each is folded once. */
  readonly #fits = new Map<string | null, number>([[null, FIT.none]]);
  #best = FIT.partsOfWords;

  constructor(text: string) {
    this.#words = wordsOf(text);
    this.#key = nameKey(text);
  }

  /** Whether the whole name has been seen, so that no other can fit better. */
  get isSettled(): boolean {
    return this.#best === FIT.wholeName;
  }

  /** Takes note of a name. Returns true if it fits better than all before, which are then not meant. */
  see(name: string | null): boolean {
    const before = this.#best;
    this.#best = Math.max(before, this.#fitOf(name));
    return this.#best > before;
  }

  means(name: string | null): boolean {
    return this.#fitOf(name) >= this.#best;
  }

  #fitOf(name: string | null): number {
    let fit = this.#fits.get(name);
    if (fit === undefined) {
      fit = this.#measure(name ?? '');
      this.#fits.set(name, fit);
    }
    return fit;
  }

  #measure(name: string): number {
    if (this.#words.length === 0) return FIT.none;
    if (nameKey(name) === this.#key) return FIT.wholeName;
    const words = wordsOf(name);
    if (this.#words.every((word) => words.includes(word))) return FIT.wholeWords;
    const holds = (part: string): boolean => words.some((word) => word.includes(part));
    return this.#words.every(holds) ? FIT.partsOfWords : FIT.none;
  }
}

/** Those of some names that a typed name means. They may be several people's. */
export function matchNames(typed: string, names: readonly string[]): string[] {
  checkArgument('typed', typed, TEXT);
  checkArgument('names', names, v.array(TEXT));
  const query = new NameQuery(typed);
  for (const name of names) query.see(name);
  return names.filter((name) => query.means(name));
}

/**
 * The spellings among `known` of one person, who may go by several names. Throws a `PlayerError` if
 * there are none, or if a name means several people.
 */
export function spellingsOfPlayer(
  typed: readonly string[],
  known: ReadonlySet<string | null>,
): string[] {
  const names = [...known].filter((name) => typeof name === 'string');
  const spellings = typed.flatMap((name) => {
    const found = matchNames(name, names);
    if (new Set(found.map(nameKey)).size > 1) throw ambiguousPlayer(name, found);
    return found;
  });
  if (spellings.length === 0) throw unknownPlayer(typed[0] ?? '', names);
  return [...new Set(spellings)];
}

function ambiguousPlayer(typed: string, names: string[]): PlayerError {
  const listed = names.slice(0, MOST_SUGGESTED).join('; ');
  const more = names.length > MOST_SUGGESTED ? '; …' : '';
  const message = `"${typed}" fits ${names.length} players: ${listed}${more}`;
  return new PlayerError('ambiguous-player', message, names);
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
