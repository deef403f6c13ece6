import { quote } from '../rules/index.ts';
import { broken, type Claim, mine, NOT_MINE } from './claim.ts';
import { attempt, type Entry, FormatError } from './errors.ts';
import { checkGameSize, MAX_GAME_SIZE } from './limits.ts';
import { findLink, gameInLink, linkWithoutMoves } from './link.ts';
import { isRule, joinBoardRows, looksLikeBoard, splitBoardLine } from './obf.ts';
import type { GameRecord } from './record.ts';
import { Replay, STANDARD_START } from './replay.ts';
import { parseResult, splitResult } from './result.ts';
import {
  atLineOfMove,
  type FileStart,
  type Line,
  linesOf,
  type TextFormat,
  type TextSource,
} from './text.ts';
import { Wrapping } from './wrapping.ts';

// Plain text: transcripts, boards and links, where a game may take one line or several.

const PASS_OR_RESULT = /^(?:\d+\.\s*)?(?:pass|p[as]|--)?\s*(?:\d+-\d+|1\/2-1\/2|\*)?$/i;
const HEADING = /^(?:game|round|position|problem)\s*#?\d+\b/i;

/** A line in ASCII, without a spreadsheet's quotes or a label. A comment is an empty line. */
export function plainLine(text: string): string {
  if (text.length > MAX_GAME_SIZE) return text;
  if (/^(?:[#%]|\/\/)/.test(text)) return '';
  return text
    .normalize('NFKC')
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/^(?![a-z]\d|\d)[^:;]{1,100}:\s*(?=(?:[a-h][1-8][\s,-]?){2})/i, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether a line is mostly moves, even with a slip in it. A title may mention a square. */
export function looksLikeMoves(text: string): boolean {
  const head = text.slice(0, 200);
  if (/^(?:\d+\. ?)?(?:[a-z]\d\W{0,2}){2}|^[c-f][3-6][a-z]|(?:[a-h][1-8]){3}/i.test(head))
    return true;
  const otherLetters = head.replace(/[a-z]\d|pass|p[as]|\P{L}/giu, '');
  return otherLetters.length < 2 * (head.match(/[a-z]\d(?!\d\d)/gi)?.length ?? 0);
}

export function claimLines({ text, line, head }: FileStart): Claim<TextFormat> {
  const plain = plainLine(head);
  const link = findLink(plain);
  if (link && !gameInLink(link)) {
    const { code, reason } = linkWithoutMoves(link);
    return broken(new FormatError(code, reason, { line: line.number, game: 1 }), 1);
  }
  if (!link && !looksLikeMoves(plain) && (!looksLikeBoard(plain) || isRule(plain))) return NOT_MINE;
  // Rows of dashes above may be a board's empty rows.
  const above = [...linesOf(text.slice(0, line.offset))];
  const offset =
    above[above.findLastIndex((title) => !isRule(title.text)) + 1]?.offset ?? line.offset;
  return mine({ format: 'lines', offset, read: readLines });
}

function* readLines(source: TextSource): Generator<Entry> {
  let game = 0;
  for (const lines of gamesOf(source)) {
    const place = { file: source.file, line: lines[0].number, game: ++game };
    const entry = attempt(place, () => readGame(lines.map((line) => line.text).join(' ')));
    yield atLineOfMove(entry, lines);
  }
}

/** Reads one game: a link, or a position, moves, or both. */
function readGame(text: string): GameRecord {
  checkGameSize(text.length);
  const link = findLink(text);
  const game = link ? gameInLink(link) : text;
  if (game === undefined) throw linkWithoutMoves(text);

  const { start, moves, expected } = looksLikeBoard(game)
    ? splitBoardLine(game)
    : { start: STANDARD_START, moves: game, expected: undefined };
  const replay = new Replay(start);
  const { transcript, result } = splitResult(moves);
  replay.playTranscript(transcript);
  return replay.record({ result: parseResult(result, replay.size), ...(expected && { expected }) });
}

function* meaningfulLines({ file, text, offset, warn }: TextSource): Generator<Line> {
  for (const line of linesOf(text)) {
    const plain = plainLine(line.text);
    if (!plain || (HEADING.test(plain) && !looksLikeMoves(plain))) continue;
    if (line.offset >= offset) yield { ...line, text: plain };
    else
      warn(
        'text-passed-over',
        { file, line: line.number },
        `${quote(plain)} was taken for a title`,
      );
  }
}

/** Gathers the lines of each game. */
function* gamesOf(source: TextSource): Generator<Line[]> {
  let open: Wrapping | undefined;
  function* close(): Generator<Line[]> {
    if (open?.isAmbiguous) {
      const place = { file: source.file, line: open.lines[0].number };
      source.warn(
        'ambiguous-lines',
        place,
        'each line was read as a game of its own: join them if they are one game',
      );
      yield* open.lines.map((line) => [line]);
    } else if (open) yield open.lines;
    open = undefined;
  }

  for (const line of joinBoardRows(meaningfulLines(source))) {
    const { text } = line;
    const single = text.length > MAX_GAME_SIZE || findLink(text) !== undefined;
    const isBoard = !single && looksLikeBoard(text);
    const isMoves = !single && !isBoard && (looksLikeMoves(text) || PASS_OR_RESULT.test(text));
    if (isMoves && open?.takes(line)) continue;
    yield* close();
    if (isMoves || (isBoard && !text.includes(';'))) open = new Wrapping(line, isBoard);
    else yield [line];
  }
  yield* close();
}

/** A game as one line: its moves, after its first position if that is not the usual one. */
export function makeTranscriptLine({ start, moves }: GameRecord): string {
  // The semicolon keeps the next line's moves from being read as this position's.
  if (moves === '') return `${start};`;
  return start === STANDARD_START ? moves : `${start} ${moves}`;
}
