// What is on the analysis board, and where it is kept. Every edit is stored as it is made: in the
// study, if the board is one, and otherwise among the drafts.
import { batch, effect, signal, untracked } from '@preact/signals';
import {
  addPath,
  EMPTY_TREE,
  type GameDetails,
  type GameRecord,
  type GameTree,
  type MovePath,
  mainLine,
  nodeAt,
  treeOf,
  treeToRecord,
} from 'flipline/formats';
import * as v from 'valibot';
import { isPlayable, LINE_FIELDS, type Line, START } from '../../game/line.ts';
import { repertoireSide, STUDY, type Study, studies } from '../../game/studies.ts';
import { DETAILS, TREE } from '../../game-store/model/record-schema.ts';
import { t } from '../../i18n/analyse.ts';
import { go } from '../../state/route.ts';
import { offerUndo } from '../../state/undo.ts';
import { Collection } from '../../storage/collection.ts';
import { newId } from '../../storage/database.ts';
import { read, stored } from '../../storage/stored.ts';
import { hasNotes, withoutPasses } from './tree.ts';

/** `moves` are those on the board. */
export interface Notebook extends Line {
  readonly id: string;
  readonly name: string;
  readonly tree: GameTree;
  readonly details?: GameDetails;
  readonly isStudy: boolean;
  /** The repertoire that this is a working copy of. Moves that are only tried must not join it. */
  readonly copyOf?: string;
  /** When it was last edited, or 0 if it is as it was opened. */
  readonly changed: number;
}

const MOST_PLAIN_DRAFTS = 30;

const NOTEBOOK = v.pipe(
  v.object({
    ...LINE_FIELDS,
    id: v.string(),
    name: v.string(),
    tree: TREE,
    details: v.optional(DETAILS),
    isStudy: v.boolean(),
    copyOf: v.optional(v.string()),
    changed: v.number(),
  }),
  v.check((line) => isPlayable(line)),
);

/** In version 1, a tab kept its variations as a list of branches. */
const FIRST_TREE: v.GenericSchema<unknown, GameTree> = v.pipe(
  v.array(v.object({ move: v.string(), next: v.lazy(() => FIRST_TREE) })),
  v.transform((branches) => ({ children: branches.map(({ move, next }) => ({ move, ...next })) })),
);

export const drafts = new Collection('drafts', STUDY);

export const notebook = stored<Notebook>('sessionStorage', 'notebook', NOTEBOOK, firstNotebook());

export const editing = signal(false);

function firstNotebook(): Notebook {
  const old = read('sessionStorage', 'study', v.object({ ...LINE_FIELDS, tree: FIRST_TREE }));
  if (old && isPlayable(old)) return { ...fromLine(old), tree: old.tree };
  return fromLine({ start: START, moves: [] });
}

export function fromLine({ start, moves }: Line, at = moves.length): Notebook {
  const tree = addPath(EMPTY_TREE, moves);
  const shown = moves.slice(0, at);
  return { id: newId(), name: '', start, moves: shown, tree, isStudy: false, changed: 0 };
}

export function fromRecord(record: GameRecord, at?: number): Notebook {
  const tree = withoutPasses(treeOf(record));
  const line = { start: record.start, moves: mainLine(tree) };
  return { ...fromLine(line, at), tree, details: v.parse(DETAILS, record) };
}

export function fromStudy(
  id: string,
  { name, record, changed }: Study,
  isStudy: boolean,
): Notebook {
  if (repertoireSide(id)) return { ...fromRecord(record, 0), copyOf: id };
  return { ...fromRecord(record), id, name, changed, isStudy };
}

export function recordOf({ tree, start, details }: Notebook): GameRecord {
  return treeToRecord(tree, start, details);
}

/** Changes the board and stores it, and tells whether storage took it. */
export function edit(change: Partial<Notebook>): Promise<boolean> {
  const before = notebook.value;
  const next = { ...before, ...change, changed: Math.max(Date.now(), before.changed + 1) };
  const study = { name: next.name, record: recordOf(next), changed: next.changed };
  if (before.changed === 0) void dropOldDrafts();
  return batch(() => {
    notebook.value = { ...next, moves: heldPart(next.tree, next.moves) };
    return (next.isStudy ? studies : drafts).set(next.id, study);
  });
}

/** Puts another notebook on the board. The one that was there can be brought back. */
export function open(next: Notebook): void {
  const left = notebook.value;
  batch(() => {
    notebook.value = next;
    editing.value = false;
  });
  const holdsAnything = left.tree.children.length > 0 || left.start !== START || left.changed > 0;
  if (left.id === next.id || !holdsAnything) return;
  const quiet = left.isStudy || !hasNotes(left.tree);
  offerUndo(
    () => t().analyse.replaced,
    () => reopen(left),
    { quiet },
  );
}

/** Shows a notebook as it now is, which may be newer than the copy given. */
export async function reopen(copy: Notebook): Promise<void> {
  if (copy.id !== notebook.value.id) {
    const [study, draft] = await Promise.all([studies.get(copy.id), drafts.get(copy.id)]);
    open(updated({ ...copy, isStudy: Boolean(study) }, study ?? draft));
  }
  if (!location.hash.startsWith('#/analyse')) go('analyse');
}

function updated(copy: Notebook, kept: Study | undefined): Notebook {
  if (!kept || kept.changed <= copy.changed) return copy;
  const newer = fromStudy(copy.id, kept, copy.isStudy);
  return { ...newer, copyOf: copy.copyOf, moves: heldPart(newer.tree, copy.moves) };
}

/** As much of a path as a tree holds. */
function heldPart(tree: GameTree, path: MovePath): MovePath {
  return nodeAt(tree, path) ? path : heldPart(tree, path.slice(0, -1));
}

/** Only plain lines are dropped. A draft with a comment or a variation stays until it is deleted. */
async function dropOldDrafts(): Promise<void> {
  const latestFirst = [...(await drafts.load())].sort(([, a], [, b]) => b.changed - a.changed);
  const plain = latestFirst.filter(([, { record }]) => !record.tree);
  await drafts.setAll(plain.slice(MOST_PLAIN_DRAFTS).map(([id]) => [id, undefined]));
}

// Follows what another tab, a backup or the list of studies does to the notebook on the board.
effect(() => {
  const { id, changed } = notebook.value;
  if (changed === 0) return;
  const [allStudies, allDrafts] = [studies.all, drafts.all];
  if (!allStudies || !allDrafts) return;
  untracked(() => {
    const shown = notebook.value;
    const study = allStudies.get(id);
    const next = updated(shown, study ?? allDrafts.get(id));
    if (next !== shown || shown.isStudy !== Boolean(study)) {
      notebook.value = { ...next, isStudy: Boolean(study) };
    }
  });
});
