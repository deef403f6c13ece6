import type { Color } from '../../rules/index.ts';
import { cleanComment } from '../clean.ts';
import { FormatError } from '../errors.ts';
import { checkGameSize, MAX_NESTING, nestedTooDeep } from '../limits.ts';
import { normalizeMove } from './replay.ts';
import { joinComments } from './tree.ts';

/** A tree as a file gives it: its passes may be left out, and its moves repeated or illegal. */
export interface Draft {
  readonly comment?: string;
  readonly children: readonly DraftMove[];
}

export interface DraftMove extends Draft {
  readonly move: string;
  readonly color?: Color;
  /** Why what stands here is no move. */
  readonly fault?: string;
}

export interface Growing<Child> {
  comment?: string;
  children: Child[];
}
type GrowingDraft = Growing<GrowingDraftMove>;
type GrowingDraftMove = GrowingDraft & Pick<DraftMove, 'move' | 'color' | 'fault'>;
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
