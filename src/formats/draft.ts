import { type Color, PASS } from '../rules/index.ts';
import { FormatError } from './errors.ts';
import { MAX_NESTING, nestedTooDeep } from './limits.ts';
import type { GameDetails, GameRecord } from './record.ts';
import { Replay } from './replay.ts';
import { cleanComment } from './text.ts';
import { type GameTree, joinComments } from './tree.ts';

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

  add(move: Pick<DraftMove, 'move' | 'color' | 'fault'>): void {
    const { last, waiting } = this.#line;
    const node = { ...move, comment: waiting, children: [] };
    if (waiting === undefined) last.children.unshift(node);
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

/** Hears of a variation's illegal move. Unless it throws, the variation is cut there. */
export type OnBadVariation = (error: FormatError) => void;

/** Checks a draft against the rules. The record has a tree only if its moves do not say it all. */
export function replayDraft(
  start: string,
  draft: Draft,
  details: Partial<GameDetails>,
  onBadVariation: OnBadVariation,
): GameRecord {
  const replay = new Replay(start);
  let isPlain = !draft.comment && draft.children.length <= 1;
  for (let [node] = draft.children; node; [node] = node.children) {
    play(replay, node);
    isPlain &&= !node.comment && node.children.length <= 1;
  }
  const record = replay.record(details);
  if (isPlain) return record;

  const omitted = new Set(details.omitted);
  const tree = growTree(start, draft, (error) => {
    onBadVariation(error);
    omitted.add('illegal variations');
  });
  return { ...record, tree, ...(omitted.size > 0 && { omitted: [...omitted] }) };
}

function play(replay: Replay, { move, color, fault }: DraftMove): void {
  if (fault) throw replay.fault('syntax', fault);
  replay.play(move, color);
}

/** Writes the passes in, and joins the variations that start with the same move. */
function growTree(start: string, draft: Draft, onBadVariation: OnBadVariation): GameTree {
  const replay = new Replay(start);
  const root: Growing<GrowingNode> = { children: [] };
  const path = [root];
  const waiting: { node: DraftMove; depth: number }[] = [];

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
      onBadVariation(new FormatError(error.code, `in a variation, ${error.reason}`, error.place));
      continue;
    }
    if (replay.turns === before + 2) descend(PASS);
    if (replay.turns > before) descend(next.node.move.toLowerCase());
    visit(next.node);
  }
  return root;
}
