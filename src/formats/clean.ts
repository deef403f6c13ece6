// Makes names, comments and tags safe to show and to write, whatever a file held.

/** The marks that reorder the rest of a line. Arabic and Hebrew read rightly without them. */
const REORDERING = /[\u202A-\u202E\u2066-\u2069]/g;

/** A name or other field on one line, with no character that could steer a terminal. */
export function cleanText(text: string | null | undefined): string | null {
  return (
    text
      ?.replace(REORDERING, '')
      .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
      .trim() || null
  );
}

/** The same for a comment, which keeps its line breaks and tabs. */
export function cleanComment(text: string): string {
  return text
    .replace(REORDERING, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, ' ')
    .trim();
}

/** Records' tags from a file's fields. The names suit every format, and empty fields are left out. */
export function toTags(fields: Iterable<readonly [string, string | undefined]>): {
  tags?: Record<string, string>;
} {
  const tags = [...fields]
    .map(([name, value]) => [name.trim().replace(/[^\p{L}\p{N}]+/gu, '_'), cleanText(value)])
    .filter(([name, value]) => name && value);
  return tags.length > 0 ? { tags: Object.fromEntries(tags) } : {};
}

/** A value between square brackets, as GGF and SGF write it. */
export function bracket(key: string, value: string | null | undefined): string {
  const text = cleanText(value);
  return text ? `${key}[${text.replace(/[[\]\\]/g, '\\$&')}]` : '';
}
