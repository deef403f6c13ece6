// Checks a draft against the rules, which turns it into a record and its tree.

import { PASS } from '../../rules/index.ts';
import { cleanComment } from '../clean.ts';
import { FormatError } from '../errors.ts';
import type { GameWarn } from '../text.ts';
import type { Draft, DraftMove, Growing } from './draft.ts';
import type { GameDetails, GameRecord } from './record.ts';
import { Replay } from './replay.ts';
import { type GameTree, joinComments } from './tree.ts';

/** A game with more illegal variations than this is refused. */
const MAX_BAD_VARIATIONS = 100;

type GrowingNode = Growing<GrowingNode> & { move: string };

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

/** Makes an illegal variation a warning, so that a file's game is still read. */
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
