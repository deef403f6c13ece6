// Takes out what an earlier review wrote into a game, and nothing that a person did.

import type { GameTree, MoveNode } from '../../formats/record/tree.ts';
import { PASS } from '../../rules/index.ts';

/** Ends every comment of a review, so that text typed after it is known to be someone else's. */
export const SIGNATURE = '(flipline)';

export function labelOfLine(lastMove: string): string {
  return `Best line, as far as ${lastMove}.`;
}

/** Another program may have broken a comment's lines, so a space stands for any white space. */
const pattern = (source: string): RegExp => new RegExp(source.replaceAll(' ', '\\s+'), 'g');

const SQUARE = '[a-z]\\d+';
const OPENING = `(?:Key moment: )?${SQUARE}[?!]{1,2} (?:loses|turns|may be|is well found)|Best line, as far as|Accuracy: Black`;
/** `g7? loses 6 discs. It lets White take the corner h8. h2 was best. (flipline)` */
const SIGNED = pattern(`(?:${OPENING})(?:(?!${OPENING})[^])*?\\(flipline\\)`);
const LABEL = pattern(`Best line, as far as (${SQUARE})\\. \\(flipline\\)`);

// Release 0.1 signed nothing, so its three kinds of comment are known by their words.
const TOTAL = '(?:-|~?[\\d.]+ \\(~?[\\d.]+ a move\\))';
const SCORE = '~?[-+][\\d.]+';
const RESULT = `a (?:win|draw|loss) \\(${SCORE}\\)`;
const COST = `turned ${RESULT} into ${RESULT}|(?:may have )?lost ~?[\\d.]+(?: ±[\\d.]+)? discs, from ${SCORE} to ${SCORE}`;
const WHY =
  '(?:lets|leaves|gives) (?:Black|White) |misses (?:the corner|a way to take)|is next to the empty|keeps \\w+ moves? for|turns \\d+ discs that|gets \\w+ safe edge|runs out of moves';
/** `g7? lost 6 discs, from +8 to +2; h2 was best. It lets White take the corner h8.` */
const UNSIGNED_VERDICT = pattern(
  `(?:Key moment: )?${SQUARE}\\?[?!]? (?:${COST}); (${SQUARE}) (?:was|looks) best\\.(?: It (?:${WHY})[^.]*\\.)?`,
);
/** `Discs lost: Black 12 (0.40 a move), White -.` and `Well found: the next best move, h8, loses 12 discs.` */
const UNSIGNED_OTHER = pattern(
  `Discs lost: Black ${TOTAL}, White ${TOTAL}\\.|Well found: the next best move, ${SQUARE}, loses (?:about )?\\d+ discs\\.`,
);

export function withoutAnnotations(tree: GameTree): GameTree {
  return clean(tree, true);
}

function clean<Node extends GameTree>(node: Node, isMain: boolean): Node {
  const { comment = '', ...rest } = node;
  const named = [...(node.children[0]?.comment ?? '').matchAll(UNSIGNED_VERDICT)].map(
    ([, best]) => best,
  );
  const children = node.children.flatMap((child, index) => {
    const isGame = isMain && index === 0;
    const cleaned = clean(child, isGame);
    if (isGame) return cleaned;
    // An unsigned line has no label. It is the review's if nobody has written in it or branched off.
    if (named.includes(child.move) && isBare(child)) return [];
    const [label] = (child.comment ?? '').matchAll(LABEL);
    const kept = label ? withoutLine(cleaned, label[1]) : cleaned;
    const isOrphanedPass = child.move === PASS && child.children.length > 0 && isLeaf(cleaned);
    return kept && !isOrphanedPass ? kept : [];
  });
  const theirs = withoutVerdicts(comment);
  return { ...rest, ...(theirs && { comment: theirs }), children } as unknown as Node;
}

function withoutVerdicts(comment: string): string {
  const parts = [UNSIGNED_VERDICT, UNSIGNED_OTHER, SIGNED]
    .reduce((text, own) => text.replace(own, '\0'), comment)
    .split('\0');
  return parts.length === 1
    ? comment
    : parts
        .map((part) => part.trim())
        .filter(Boolean)
        .join('\n');
}

function isLeaf({ comment, children }: GameTree): boolean {
  return !comment && children.length === 0;
}

function isBare({ comment, children }: GameTree): boolean {
  return !comment && children.length <= 1 && children.every(isBare);
}

/** Takes a line out from its end back, as far as the last move that someone has added to. */
function withoutLine(node: MoveNode, lastMove: string): MoveNode | undefined {
  const [next, ...others] = node.children;
  const isEnd = node.move === lastMove;
  // A line that no longer leads to its end has been changed, and is the editor's own.
  if (!isEnd && !next) return node;
  const children = isEnd ? node.children : [withoutLine(next, lastMove) ?? [], others].flat();
  const left = { ...node, children };
  return isLeaf(left) ? undefined : left;
}
