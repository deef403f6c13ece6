import { computed, signal } from '@preact/signals';
import {
  addPath,
  type GameTree,
  type MovePath,
  mainLine,
  nodeAt,
  promotePath,
  removePath,
  setComment,
} from 'flipline/formats';
import { openAnalysis, openStudy } from '../../game/entrances/analyse.ts';
import { replay } from '../../game/line.ts';
import { applyEdit } from '../../game/tree.ts';
import { t } from '../../i18n/analyse.ts';
import { offerUndo } from '../../state/undo.ts';
import {
  edit,
  fromLine,
  fromRecord,
  loadNotebook,
  type Notebook,
  notebook,
  open,
  recording,
  reopen,
  setUp,
  showScreen,
} from './notebook.ts';

export const tab = signal<'moves' | 'book' | 'masters' | 'studies'>('moves');

export const dialog = signal<'new' | 'paste' | 'save' | 'game' | 'share' | undefined>(undefined);

const start = computed(() => notebook.value.start);
const path = computed(() => notebook.value.moves);
export const game = computed(() => replay({ start: start.value, moves: path.value }));
export const position = computed(() => game.value.position);

/** The move on the board, or the root. */
export const node = computed(() => nodeAt(notebook.value.tree, path.value) ?? notebook.value.tree);

/** The line on the board, carried on to its end. */
export const wholeLine = computed(() => ({
  start: start.value,
  moves: [...path.value, ...mainLine(node.value)],
}));

export const inVariation = computed(() => {
  const main = mainLine(notebook.value.tree);
  return path.value.some((move, index) => move !== main[index]);
});

export function goTo(moves: MovePath): void {
  const { tree } = notebook.value;
  if (nodeAt(tree, moves)) notebook.value = { ...notebook.value, moves };
  else void edit({ moves, tree: addPath(tree, moves) });
}

export function play(...moves: string[]): void {
  goTo([...path.value, ...moves]);
}

/** Goes to the alternative to the last move that is listed before (-1) or after (1) it. */
export function switchVariation(step: number): void {
  const { tree, moves } = notebook.value;
  const before = moves.slice(0, -1);
  const choices = nodeAt(tree, before)?.children ?? [];
  const other = choices[choices.findIndex(({ move }) => move === moves.at(-1)) + step];
  if (other && moves.length > 0) goTo([...before, other.move]);
}

/** `4. f4`, for the last move of a path. */
function moveName(moves: MovePath): string {
  return `${moves.length}. ${moves.at(-1)}`;
}

/** Undoes a change to a notebook's tree, on the board that it was made on. */
async function revert(before: Notebook, change: (tree: GameTree) => GameTree): Promise<void> {
  await reopen(before);
  await edit({ tree: change(notebook.value.tree), moves: before.moves });
}

/** Edits the tree, and offers to take just that edit back. */
export function editWithUndo(
  change: Pick<Notebook, 'tree'> & Partial<Notebook>,
  text: () => string,
  { quiet = false } = {},
): void {
  const before = notebook.value;
  void edit(change);
  offerUndo(text, () => revert(before, (tree) => applyEdit(change.tree, before.tree, tree)), {
    quiet,
  });
}

export function promote(): void {
  const { tree, moves } = notebook.value;
  editWithUndo({ tree: promotePath(tree, moves) }, () => t().analyse.promoted(moveName(moves)), {
    quiet: true,
  });
}

export function deleteMove(): void {
  const { tree, moves } = notebook.value;
  editWithUndo({ tree: removePath(tree, moves) }, () => t().analyse.deleted(moveName(moves)));
}

/** The notebook as the last keystroke left it. One run of keystrokes is one step to undo. */
let typedInto: Notebook | undefined;

export function comment(text: string): void {
  const before = notebook.value;
  const old = node.value.comment;
  if (old && before !== typedInto) offerOldComment(before, old);
  void edit({ tree: setComment(before.tree, before.moves, text) });
  typedInto = notebook.value;
}

function offerOldComment(before: Notebook, old: string): void {
  const restore = (tree: GameTree): GameTree => {
    const newer = nodeAt(tree, before.moves)?.comment;
    if (newer && newer !== old) offerOldComment(before, newer);
    return setComment(tree, before.moves, old);
  };
  offerUndo(
    () => t().analyse.commentChanged,
    () => revert(before, restore),
    { quiet: true },
  );
}

/** Shows a line. If the board holds it already and is no study, its variations and comments stay. */
export function showLine(line: Pick<Notebook, 'start' | 'moves'>, at?: number): void {
  const { tree, isStudy, base } = notebook.value;
  const known = !isStudy && !base && line.start === start.value && nodeAt(tree, line.moves);
  if (known) goTo(line.moves.slice(0, at));
  else open(fromLine(line, at));
  setUp.value = null;
  recording.value = null;
}

openAnalysis.answer((subject, at) => {
  if ('size' in subject) open(fromRecord(subject, at));
  else showLine(subject, at);
  if (tab.value === 'studies') tab.value = 'moves';
  showScreen();
});

openStudy.answer(async (id, moves) => {
  const kept = await loadNotebook(id);
  if (!kept) return;
  open(kept);
  if (moves) goTo(moves);
  tab.value = 'moves';
  showScreen();
});
