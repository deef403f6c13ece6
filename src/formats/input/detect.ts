import { isTooWide, sniffTable } from '../codecs/csv-columns.ts';
import { bracketFormat, claimGgf } from '../codecs/ggf.ts';
import { claimPgn } from '../codecs/pgn.ts';
import { FormatError } from '../errors.ts';
import { isComment, plainLine } from '../free-text/block.ts';
import { findLink, gameInLink } from '../free-text/link.ts';
import { claimPlainText } from '../free-text/read.ts';
import { MAX_GAME_SIZE, tooWide } from '../limits.ts';
import { type FileStart, linesOf, type TextFormat, type TextLine } from '../text.ts';
import { broken, type Claim, claimsOf, closest, mine, NOT_MINE, type Reader } from './claim.ts';

/** How many lines of prose may stand above the first game. */
const LONGEST_TITLE = 100;
/** How much of a line, or of what follows it, tells its format. */
const LOOKAHEAD = 2000;

/** `{"`, `[{"`, or a list of transcripts, of boards or of lists of moves. */
const JSON_START =
  /^(?:\[\s*)?\{\s*"|^\[\s*(?:["'](?:[^"'\n]*?[a-z]\d[^"'\n]{0,9}[a-z]\d|[^"'\n]{37})|\[\s*(?:["'][a-z]\d|(?:19|26|37|44)\b))/i;

const READERS: readonly Reader<FileStart, TextFormat>[] = [
  claimPgn,
  claimJson,
  claimSgf,
  claimGgf,
  claimCsv,
  claimPlainText,
];

/**
 * The first line that a reader claims decides the format. So a title above it is passed over, and
 * text further down, such as a player's name, cannot be taken for another format.
 */
export function claimText(text: string): Claim<TextFormat> {
  return closest(claimsOfLines(text));
}

/** The format of a text, or `undefined`. A game that is too broken to place gives `{}`. */
export function detect(text: string): { readonly format?: TextFormat['format'] } | undefined {
  const claim = claimText(text);
  if (claim.verdict === 'mine') return claim.value;
  return claim.verdict === 'broken' && claim.reach > 0 ? {} : undefined;
}

function* claimsOfLines(text: string): Generator<Claim<TextFormat>> {
  let previous: TextLine | undefined;
  let [titles, comments] = [0, 0];
  for (const line of linesOf(text)) {
    // A comment may be a table's heading.
    if (isComment(line.text) && ++comments > LONGEST_TITLE) continue;
    const head = line.text.slice(0, LOOKAHEAD);
    const ahead = isComment(line.text)
      ? ''
      : text.slice(line.offset, line.offset + LOOKAHEAD).trimStart();
    yield* claimsOf(READERS, { text, line, previous, head, ahead });
    if (!ahead) continue;
    if (line.text.length > MAX_GAME_SIZE || isTooWide(line.text)) return;
    if (++titles > LONGEST_TITLE) {
      const reason = `no game or position in a known format starts within the limit of ${LONGEST_TITLE} lines`;
      yield broken(new FormatError('unknown-format', reason), 0);
      return;
    }
    previous = line;
  }
}

// These three readers are loaded on demand, to keep a page small and a short command quick.

function claimJson({ line, ahead }: FileStart): Claim<TextFormat> {
  if (!JSON_START.test(ahead)) return NOT_MINE;
  return mine({
    format: 'json',
    offset: line.offset,
    read: async (source) => (await import('../codecs/json.ts')).readJson(source),
  });
}

function claimSgf(start: FileStart): Claim<TextFormat> {
  if (bracketFormat(start) !== 'sgf') return NOT_MINE;
  return mine({
    format: 'sgf',
    offset: start.line.offset,
    read: async (source) => (await import('../codecs/sgf.ts')).readSgf(source),
  });
}

function claimCsv(start: FileStart): Claim<TextFormat> {
  const { line, head } = start;
  const link = findLink(plainLine(head));
  if (link && gameInLink(link)) return NOT_MINE;
  const table = sniffTable(start);
  if (!table) return isTooWide(line.text) ? broken(tooWide({ line: line.number }), 1) : NOT_MINE;
  return mine({
    format: 'csv',
    offset: table.offset,
    read: async (source) => (await import('../codecs/csv.ts')).readCsv(source, table.delimiter),
  });
}
