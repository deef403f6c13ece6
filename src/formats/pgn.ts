import { PASS, quote } from '../rules/index.ts';
import { attempt, type Entry, FormatError, unplayedVariant } from './errors.ts';
import { looksLikeFen, makeFen, parseFen } from './fen.ts';
import { checkGameSize, MAX_GAME_SIZE } from './limits.ts';
import { type GameRecord, turnsOf } from './record.ts';
import { Replay, STANDARD_START } from './replay.ts';
import { makeResult, parseResult, type ResultStyle, splitResult } from './result.ts';
import { atLineOfMove, cleanText, lineCounter, type TextSource, toTags } from './text.ts';

/** The tags that become a record's own fields. */
export const PGN_OWN_TAGS = /^(?:event|date|black|white|result|fen|setup|variant)$/i;
const MOVES_PER_LINE = 14;
const OTHER_RULES = /anti|reversed?\b|mis[eè]re|suicide|los(?:e|ing)|octa/i;

export const PGN_RESULT: ResultStyle = {
  pattern: /^\d+-\d+$/,
  none: '*',
  score: (score, size) =>
    score % 2 === 0 && Math.abs(score) <= size ** 2
      ? `${(size ** 2 + score) / 2}-${(size ** 2 - score) / 2}`
      : undefined,
  winner: (winner) => (winner === 'black' ? '1-0' : '0-1'),
};

// A tag; a comment or an annotation; a line that starts like a tag but is none; moves; one character.
const TOKEN =
  /\[\s*([\p{L}\p{N}_]+)\s*"((?:\\.|[^\\\n]){0,10000}?)"[ \t]*\]|(\{[^{}]*\}|[;%].*|\$\d+)|(\[.*)|[^[{;%$()]+|./uy;

/** One game's text, sorted into tags and moves but not yet checked. */
interface Draft {
  readonly offset: number;
  readonly line: number;
  readonly tags: Map<string, readonly [name: string, value: string]>;
  /** The main line, with the line breaks of all that was taken out of it. */
  moves: string;
  movesLine?: number;
  depth: number;
  readonly omitted: Set<string>;
  fault?: FormatError;
}

export function* readPgn({ file, text, offset }: TextSource): Generator<Entry> {
  let game = 0;
  for (const [draft, end] of draftsOf(text, offset)) {
    const entry = attempt({ file, line: draft.line, game: ++game }, () => {
      checkGameSize(end - draft.offset);
      return readGame(draft);
    });
    yield atLineOfMove(entry, linesOfMoves(draft));
  }
}

function* draftsOf(text: string, offset: number): Generator<[Draft, end: number]> {
  const lineAt = lineCounter(text);
  const token = new RegExp(TOKEN);
  token.lastIndex = offset;
  let draft: Draft | undefined;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [all, name, value, comment, badTag] = match;
    const key = name?.toLowerCase();
    // A game starts at the first tag after moves, or at a tag that the game so far already has.
    if (draft && (name || badTag) && (draft.movesLine || draft.tags.has(key))) {
      yield [draft, match.index];
      draft = undefined;
    }
    const line = lineAt(match.index);
    draft ??= {
      offset: match.index,
      line,
      tags: new Map(),
      moves: '',
      depth: 0,
      omitted: new Set(),
    };
    if (match.index - draft.offset > MAX_GAME_SIZE) {
      if (!name && all.trim()) draft.movesLine ??= line;
    } else if (name) {
      draft.tags.set(key, [name, value.replace(/\\(["\\])/g, '$1')]);
    } else if (badTag) {
      const reason = `${quote(badTag)} is not a tag such as [Black "name"]`;
      draft.fault ??= new FormatError('syntax', reason, { line });
    } else {
      addMoveText(draft, all, line, comment !== undefined);
    }
  }
  if (draft) yield [draft, text.length];
}

function addMoveText(draft: Draft, text: string, line: number, isComment: boolean): void {
  if (text === '(') draft.depth++;
  const skipped = isComment || draft.depth > 0;
  if (skipped) draft.omitted.add(isComment ? 'comments' : 'variations');
  if (text === ')' && draft.depth > 0) draft.depth--;
  if (!skipped && text.trim()) draft.movesLine ??= line;
  if (draft.movesLine) draft.moves += skipped ? ` ${text.replace(/[^\n]+/g, '')}` : text;
}

function* linesOfMoves(draft: Draft): Generator<{ text: string; number: number }> {
  for (const [index, text] of draft.moves.split('\n').entries()) {
    yield { text, number: (draft.movesLine ?? draft.line) + index };
  }
}

function readGame({ tags, moves, depth, omitted, fault }: Draft): GameRecord {
  if (fault) throw fault;
  if (depth > 0) throw new FormatError('syntax', 'a variation has no closing ")"');
  const field = (key: string): string | null => known(tags.get(key)?.[1]);
  const variant = field('variant') ?? '';
  if (OTHER_RULES.test(variant)) throw unplayedVariant(quote(variant));

  const start = field('fen') ?? STANDARD_START;
  const replay = new Replay(looksLikeFen(start) ? parseFen(start) : start);
  const { transcript, result } = splitResult(moves);
  replay.playTranscript(transcript.replace(/[!?]/g, ''));
  const others = [...tags.values()].filter(
    ([name, value]) => !PGN_OWN_TAGS.test(name) && known(value),
  );
  return replay.record({
    black: field('black'),
    white: field('white'),
    date: field('date'),
    event: field('event'),
    result: parseResult(field('result'), replay.size) ?? parseResult(result, replay.size),
    ...(/xot/i.test(variant) && { xot: true }),
    ...toTags(others),
    ...(omitted.size > 0 && { omitted: [...omitted] }),
  });
}

/** PGN writes `?` or `????.??.??` for what is not known. */
function known(value: string | undefined): string | null {
  const text = cleanText(value);
  return text === '?' || text === '????.??.??' ? null : text;
}

/** A game as PGN. A pass is `--` and takes a move's slot, so that each pair is one move a side. */
export function makePgn(record: GameRecord): string {
  const result = makeResult(record, PGN_RESULT);
  const others = toTags(Object.entries(record.tags ?? {})).tags ?? {};
  const tags = [
    ['Event', record.event ?? '?'],
    ['Date', record.date ?? '????.??.??'],
    ['Black', record.black ?? '?'],
    ['White', record.white ?? '?'],
    ['Result', result],
    ...(record.xot ? [['Variant', 'xot']] : []),
    ...(record.start === STANDARD_START ? [] : [['FEN', makeFen(record.start, record.size)]]),
    ...Object.entries(others).filter(([name]) => !PGN_OWN_TAGS.test(name)),
  ].map(([name, value]) => `[${name} "${cleanText(value)?.replace(/["\\]/g, '\\$&') ?? '?'}"]`);

  const moves = turnsOf(record).map((move, ply) => {
    const separator = ply % MOVES_PER_LINE === 0 ? '\n' : ' ';
    return `${separator}${ply % 2 === 0 ? `${ply / 2 + 1}. ` : ''}${move === PASS ? '--' : move}`;
  });
  return `${tags.join('\n')}\n${moves.join('')}${moves.length > 0 ? ' ' : '\n'}${result}\n`;
}
