import { type Color, PASS } from '../../rules/index.ts';
import { FormatError } from '../errors.ts';
import { checkGameSize, MAX_NESTING, nestedTooDeep } from '../limits.ts';
import { cleanComment, type GameWarn } from '../text.ts';
import type { GameDetails, GameRecord } from './record.ts';
import { normalizeMove, Replay } from './replay.ts';
import { type GameTree, joinComments } from './tree.ts';

/** A game with more illegal variations than this is refused. */
const MAX_BAD_VARIATIONS = 100;

/** A tree as a file gives it: its passes may be left out, and its moves repeated or illegal. */
export interface Draft {
  readonly comment?: string;
  readonly children: readonly DraftMove[];
}

interface DraftMove extends Draft {
  readonly move: string;
  readonly color?: Color;
  /** Why what stands here is no move. */
  readonly fault?: string;
}

interface Growing<Child> {
  comment?: string;
  children: Child[];
}
type GrowingDraft = Growing<GrowingDraftMove>;
type GrowingDraftMove = GrowingDraft & Pick<DraftMove, 'move' | 'color' | 'fault'>;
type GrowingNode = Growing<GrowingNode> & { move: string };

interface OpenLine {
  last: GrowingDraft;
  beforeLast: GrowingDraft;
  /** In a variation that has no move yet, the comments that wait for its first. */
  waiting?: string;
  isClosed?: boolean;
}

/** Gathers a draft from moves, comments and brackets, in the order of a file. */
export class DraftBuilder {
  readonly #root: GrowingDraft = { children: [] };
  readonly #outer: OpenLine[] = [];
  #line: OpenLine = { last: this.#root, beforeLast: this.#root };

  get root(): Draft {
    return this.#root;
  }

  /** How many variations are open. */
  get depth(): number {
    return this.#outer.length;
  }

  add({ move, color, fault }: Pick<DraftMove, 'move' | 'color' | 'fault'>): void {
    const { last, waiting, isClosed } = this.#line;
    const node = { move, color, fault, comment: waiting, children: [] };
    if (waiting === undefined && !isClosed) last.children.unshift(node);
    else last.children.push(node);
    this.#line = { last: node, beforeLast: last };
  }

  comment(text: string): void {
    const line = this.#line;
    const comment = cleanComment(text);
    if (line.waiting === undefined) line.last.comment = joinComments(line.last.comment, comment);
    else line.waiting = joinComments(line.waiting, comment);
  }

  /** Opens a variation: in PGN it replaces the last move, and in SGF it follows it. */
  open(from: 'last' | 'beforeLast'): void {
    if (this.#outer.push(this.#line) > MAX_NESTING) throw nestedTooDeep();
    const node = this.#line[from];
    // In SGF the first variation is the main line, so nothing after it may come before it.
    if (from === 'last') this.#line.isClosed = true;
    this.#line = { last: node, beforeLast: node, waiting: '' };
  }

  close(): void {
    const { waiting } = this.#line;
    const outer = this.#outer.pop();
    if (!outer) throw new FormatError('syntax', 'a ")" closes no variation');
    this.#line = outer;
    if (waiting) this.comment(waiting);
  }
}

/** A stored tree as a draft. It may be of any depth, so no recursive schema can check it. */
export function checkTree(tree: unknown): Draft {
  const root: GrowingDraft = { children: [] };
  const waiting: [unknown, GrowingDraft][] = [[tree, root]];
  const wrong = (part: string): FormatError => new FormatError('syntax', `in the tree, ${part}`);
  let moves = 0;
  for (const [node, copy] of waiting) {
    const { comment, children = [] } = Object(node);
    if (typeof node !== 'object' || !node) throw wrong('the root is not an object');
    if (typeof (comment ?? '') !== 'string') throw wrong('a "comment" is not text');
    if (!Array.isArray(children)) throw wrong('a node\'s "children" are not a list');
    copy.comment = comment;
    for (const child of children) {
      if (typeof child?.move !== 'string') throw wrong('a "move" is missing or is not text');
      // No move is written in less than two characters.
      checkGameSize(2 * ++moves);
      const added = { move: normalizeMove(child.move), children: [] };
      copy.children.push(added);
      waiting.push([child, added]);
    }
  }
  return root;
}

/** Is called for the first illegal move in a variation. Unless it throws, each such line is cut there. */
export type OnBadVariation = (error: FormatError) => void;

/** Checks a draft against the rules. The record has a tree only if its moves do not say it all. */
export function replayDraft(
  start: string,
  draft: Draft,
  details: Partial<GameDetails>,
  onBadVariation: OnBadVariation,
): GameRecord {
  const replay = new Replay(start);
  for (let [node] = draft.children; node; [node] = node.children) play(replay, node);
  const record = replay.record(details);
  if (isOneLine(draft)) return record;

  const { tree, fault } = growTree(start, draft);
  if (fault) onBadVariation(fault);
  return {
    ...record,
    ...(!isOneLine(tree) && { tree }),
    ...(fault && { omitted: [...(details.omitted ?? []), 'illegal variations'] }),
  };
}

/** A bad variation costs a file's reader that line, but not the game. */
export function warnOfVariation(warn: GameWarn): OnBadVariation {
  return ({ reason, place }) =>
    warn('illegal-variation', `${reason}: that line ends before it`, place);
}

function isOneLine(draft: Draft): boolean {
  for (let node = draft; node; [node] = node.children) {
    if (node.comment || node.children.length > 1) return false;
  }
  return true;
}

function play(replay: Replay, { move, color, fault }: DraftMove): void {
  if (fault) throw replay.fault('syntax', fault);
  replay.play(move, color);
}

/** Writes the passes in, and joins the variations that start with the same move. */
function growTree(start: string, draft: Draft): { tree: GameTree; fault?: FormatError } {
  const replay = new Replay(start);
  const root: Growing<GrowingNode> = { children: [] };
  const path = [root];
  const waiting: { node: DraftMove; depth: number }[] = [];
  let fault: FormatError | undefined;
  let faults = 0;

  const descend = (move: string): void => {
    const { children } = path[path.length - 1];
    const known = children.find((child) => child.move === move);
    path.push(known ?? children[children.push({ move, children: [] }) - 1]);
  };
  const visit = ({ comment, children }: Draft): void => {
    const here = path[path.length - 1];
    const text = joinComments(here.comment, cleanComment(comment ?? ''));
    if (text) here.comment = text;
    for (const node of children.toReversed()) waiting.push({ node, depth: path.length });
  };

  visit(draft);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    for (; path.length > next.depth; path.pop()) replay.undo();
    const before = replay.turns;
    try {
      play(replay, next.node);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      fault ??= new FormatError(
        error.code,
        `in a variation, ${error.reason}`,
        error.place,
        error.ply,
      );
      if (++faults > MAX_BAD_VARIATIONS) throw fault;
      continue;
    }
    if (replay.turns === before + 2) descend(PASS);
    if (replay.turns > before) descend(next.node.move.toLowerCase());
    visit(next.node);
  }
  return { tree: root, fault };
}
