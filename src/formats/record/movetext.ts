// PGN's moves, with comments in braces and variations in parentheses. A link holds the same text.

import { checkArgument } from '../../arguments.ts';
import { colorOf, PASS, scanTranscript } from '../../rules/index.ts';
import { TREE } from '../arguments.ts';
import { cleanComment } from '../clean.ts';
import { FormatError } from '../errors.ts';
import { type Draft, DraftBuilder } from './draft.ts';
import type { GameDetails, GameRecord } from './record.ts';
import { Replay, sizeOf } from './replay.ts';
import { type OnBadVariation, replayDraft } from './replay-draft.ts';
import { parseResult, splitResult } from './result.ts';
import type { GameTree, MoveNode } from './tree.ts';

/** A comment; one to the end of its line; a skipped line or a mark; a bracket; moves. */
const TOKEN = /\{([^}]*)(\}?)|;(.*)|(%.*|\$\d+)|([()])|[^{;%$()]+|./gy;
/** Outside a variation, a `)` ends a move's number. */
const MAIN_RUN = /[^{;%$(]+/y;
const ANNOTATION = /[{;%$(!?●○]/;
/** Words in parentheses, such as an opening's name, are a remark and not a variation. */
const REMARK = /\((?![^()]*(?:\d|--|\bp[as]\b|pass))([^(){}]+)\)/iy;

/**
 * PGN has no escapes, and any program ends a comment at its first `}`. So braces are written as
 * HTML writes them, as is a sign that would make a comment's line a tag or a Markdown fence.
 */
const UNSAFE = /[{}]|[[`%](?<=\n[^\S\n]*.)|&(?=#\d+;)/g;
const ESCAPED = /&#(37|38|91|96|123|125);/g;

const MOVES_PER_LINE = 14;

interface MoveText {
  readonly draft: Draft;
  readonly result?: string;
  /** A tree does not hold marks such as `!?` and `$2`. */
  readonly omitted?: readonly string[];
}

/** The record of these moves. A result after them counts if the details have none. */
export function replayMoveText(
  start: string,
  text: string,
  details: Partial<GameDetails>,
  onBadVariation: OnBadVariation,
): GameRecord {
  const size = sizeOf(start);
  const withResult = (result?: string): Partial<GameDetails> => ({
    ...details,
    result: details.result ?? parseResult(result, size),
  });
  if (ANNOTATION.test(text)) {
    const { draft, result, ...omitted } = parseMoveText(text, size);
    return replayDraft(start, draft, { ...withResult(result), ...omitted }, onBadVariation);
  }
  // Plain moves skip the tree, which is too slow for an archive of millions.
  const { transcript, result } = splitResult(text);
  return new Replay(start).playTranscript(transcript).record(withResult(result));
}

function parseMoveText(text: string, size: number): MoveText {
  const builder = new DraftBuilder();
  const token = new RegExp(TOKEN);
  let result: string | undefined;
  let hasMarks = false;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    MAIN_RUN.lastIndex = match.index;
    const main = builder.depth === 0 ? MAIN_RUN.exec(text) : null;
    if (main) token.lastIndex = MAIN_RUN.lastIndex;
    const [all, comment, closed, lineComment, skipped, bracket] = main ?? match;
    REMARK.lastIndex = match.index;
    const remark = bracket && REMARK.exec(text)?.[1];
    if (comment !== undefined) {
      if (!closed) throw new FormatError('syntax', 'a comment has no closing "}"');
      builder.comment(comment.replace(ESCAPED, (_, code) => String.fromCharCode(code)));
    } else if (lineComment !== undefined) builder.comment(lineComment);
    else if (skipped) hasMarks ||= skipped.startsWith('$');
    else if (remark) {
      builder.comment(remark);
      token.lastIndex = REMARK.lastIndex;
    } else if (bracket === '(') builder.open('beforeLast');
    else if (bracket === ')') builder.close();
    else {
      const run = splitResult(all);
      hasMarks ||= /[!?]/.test(all);
      if (builder.depth === 0) result = run.result ?? result;
      addMoves(builder, run.transcript.replace(/[!?]/g, ''), size);
    }
  }
  if (builder.depth > 0) throw new FormatError('syntax', 'a variation has no closing ")"');
  return { draft: builder.root, result, ...(hasMarks && { omitted: ['move marks'] }) };
}

/** A move may have its colour before it, as `●` or `○`. */
function addMoves(builder: DraftBuilder, text: string, size: number): void {
  for (const part of text.split(/(?=[●○])/)) {
    const color = /^[●○]/.test(part) ? colorOf(part[0]) : undefined;
    const { moves, fault } = scanTranscript(color ? part.slice(1) : part, size);
    for (const [index, move] of moves.entries())
      builder.add({ move, ...(index === 0 && { color }) });
    if (fault) builder.add({ move: '', fault });
  }
}

/** The main line alone, with each move on the line where it was. */
export function mainLineText(text: string): string {
  let depth = 0;
  return text.replace(/\{[^}]*\}?|[;%].*|[()]|[^{;%()]+/g, (token) => {
    if (token === '(') depth++;
    const isMain = depth === 0 && !/^[{;%]/.test(token);
    if (token === ')' && depth > 0) depth--;
    return isMain ? token : ` ${token.replace(/[^\n]+/g, '')}`;
  });
}

/** A move with the number of turns before it, or else a comment or a parenthesis as written. */
type Token = { readonly move: string; readonly turn: number } | string;

export function makeComment({ comment = '' }: Pick<GameTree, 'comment'>): string {
  const text =
    comment && cleanComment(comment).replace(UNSAFE, (sign) => `&#${sign.charCodeAt(0)};`);
  return text && `{${text}}`;
}

function tokensOf(tree: GameTree): Token[] {
  const tokens: Token[] = [];
  const addComment = (node: GameTree): void => {
    const comment = makeComment(node);
    if (comment) tokens.push(comment);
  };
  const addLine = (choices: readonly MoveNode[], firstTurn: number): void => {
    for (let turn = firstTurn, nodes = choices; nodes.length > 0; turn++) {
      const [main, ...variations] = nodes;
      tokens.push({ move: main.move === PASS ? '--' : main.move, turn });
      addComment(main);
      for (const variation of variations) {
        tokens.push('(');
        addLine([variation], turn);
        tokens.push(')');
      }
      nodes = main.children;
    }
  };
  addComment(tree);
  addLine(tree.children, 0);
  return tokens;
}

/** A pass is `--` and takes a move's slot, so that each numbered pair is one move a side. */
export function makeNumberedMoves(tree: GameTree): string {
  let text = '';
  let previous: Token | undefined;
  let onLine = 0;
  for (const token of tokensOf(tree)) {
    const isComment = typeof token === 'string' && token.startsWith('{');
    if (previous && previous !== '(' && token !== ')') {
      const breaks = onLine >= MOVES_PER_LINE && !isComment;
      text += breaks ? '\n' : ' ';
      if (breaks) onLine = 0;
    }
    if (typeof token === 'string') text += token;
    else text += numberOf(token.turn, typeof previous === 'string') + token.move;
    // A move takes about five characters.
    onLine += typeof token === 'string' ? token.length / 5 : 1;
    previous = token;
  }
  return text;
}

function numberOf(turn: number, isInterrupted: boolean): string {
  if (turn % 2 === 0) return `${turn / 2 + 1}. `;
  return isInterrupted ? `${(turn + 1) / 2}... ` : '';
}

/** A tree as the shortest text, for a link: `f5d6{Perpendicular}(f6e6)c3`. */
export function makeTreeText(tree: GameTree): string {
  checkArgument('tree', tree, TREE);
  return tokensOf(tree)
    .map((token) => (typeof token === 'string' ? token : token.move))
    .join('');
}
