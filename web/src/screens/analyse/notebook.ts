// What is on the analysis board, and where it is kept. Every edit is stored as it is made: in the
// study, if the board is one, and otherwise among the drafts.
import { batch, computed, effect } from '@preact/signals';
import {
  addPath,
  EMPTY_TREE,
  type GameDetails,
  type GameRecord,
  type GameTree,
  mainLine,
  treeToRecord,
} from 'flipline/formats';
import * as v from 'valibot';
import { isPlayable, LINE_FIELDS, type Line, START } from '../../game/line.ts';
import { EMPTY_STUDY, repertoireSide, STUDY, type Study, studies } from '../../game/studies.ts';
import { applyEdit, boardTreeOf, editRecord, hasNotes, heldPart } from '../../game/tree.ts';
import { DETAILS, TREE } from '../../game-store/model/record-schema.ts';
import { t } from '../../i18n/analyse.ts';
import { go } from '../../state/route.ts';
import { offerUndo } from '../../state/undo.ts';
import { Collection } from '../../storage/collection.ts';
import { newId } from '../../storage/database.ts';
import { read, stored } from '../../storage/stored.ts';

/** `moves` are those on the board. */
export interface Notebook extends Line {
  readonly id: string;
  readonly name: string;
  readonly tree: GameTree;
  readonly details?: GameDetails;
  readonly isStudy: boolean;
  /** The game that it was last saved as, under Games. */
  readonly gameId?: string;
  /**
   * Moves that are only tried must not join a repertoire, so its edits are a draft until they are
   * saved. This is the repertoire without them.
   */
  readonly base?: Study;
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
    gameId: v.optional(v.string()),
    base: v.optional(STUDY),
    changed: v.number(),
  }),
  v.check((line) => isPlayable(line)),
);

/** In version 1, a tab kept its variations as a list of branches. */
const FIRST_TREE: v.GenericSchema<unknown, GameTree> = v.pipe(
  v.array(v.object({ move: v.string(), next: v.lazy(() => FIRST_TREE) })),
  v.transform((branches) => ({ children: branches.map(({ move, next }) => ({ move, ...next })) })),
);

const DRAFT = v.object({ ...STUDY.entries, base: v.optional(STUDY) });
type Draft = v.InferOutput<typeof DRAFT>;

export const drafts = new Collection('drafts', DRAFT);

export const notebook = stored<Notebook>('sessionStorage', 'notebook', NOTEBOOK, firstNotebook());

/** The position that is being set up, and the text in its box. */
export const setUp = stored(
  'sessionStorage',
  'set-up',
  v.nullable(
    v.object({
      position: v.pipe(
        v.string(),
        v.check((start) => isPlayable({ start, moves: [] })),
      ),
      text: v.string(),
    }),
  ),
  null,
);

/** The board that is being recorded. `waiting` counts only while the line is still `after`. */
export const recording = stored(
  'sessionStorage',
  'recording',
  v.nullable(v.object({ board: v.string(), after: v.string(), waiting: v.array(v.string()) })),
  null,
);

export const editing = computed(() => setUp.value !== null);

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
  const tree = boardTreeOf(record);
  const line = { start: record.start, moves: mainLine(tree) };
  return { ...fromLine(line, at), tree, details: v.parse(DETAILS, record) };
}

function fromDraft(id: string, { name, record, changed, base }: Draft, isStudy: boolean): Notebook {
  return { ...fromRecord(record), id, name, changed, base, isStudy };
}

/** What is stored under an id, at the end of its main line. A repertoire always exists. */
export async function loadNotebook(id: string): Promise<Notebook | undefined> {
  const [study, draft] = await Promise.all([studies.get(id), drafts.get(id)]);
  if (repertoireSide(id))
    return upToDate({ ...fromLine({ start: START, moves: [] }), id }, study, draft);
  const kept = study ?? draft;
  return kept && fromDraft(id, kept, Boolean(study));
}

export function recordOf({ tree, start, details }: Notebook): GameRecord {
  return treeToRecord(tree, start, details);
}

/** Changes the board and stores the change, and tells whether storage took it. */
export function edit(change: Partial<Notebook>): Promise<boolean> {
  const before = notebook.value;
  const next = { ...before, ...change, changed: Math.max(Date.now(), before.changed + 1) };
  const { name, changed, base } = next;
  const whole = { name, record: recordOf(next), changed, ...(base && { base }) };
  function apply(kept: Draft | undefined): Draft {
    if (!kept || kept.changed <= before.changed) return { ...kept, ...whole };
    // Another tab has written since this one last heard, so only what this edit changed is applied.
    return {
      ...kept,
      name: name === before.name ? kept.name : name,
      record: { ...editRecord(before.tree, next.tree, kept.record), ...change.details },
      changed: Math.max(changed, kept.changed) + 1,
    };
  }
  if (before.changed === 0) void dropOldDrafts();
  return batch(() => {
    notebook.value = { ...next, moves: heldPart(next.tree, next.moves) };
    return (next.isStudy ? studies : drafts).update(next.id, apply);
  });
}

/** Puts another notebook on the board. The one that was there can be brought back. */
export function open(next: Notebook): void {
  const left = notebook.value;
  batch(() => {
    notebook.value = next;
    setUp.value = null;
  });
  const holdsAnything = left.tree.children.length > 0 || left.start !== START || left.changed > 0;
  if (left.id === next.id || !holdsAnything) return;
  const quiet = left.isStudy || Boolean(left.base) || !hasNotes(left.tree);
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
    open(upToDate(copy, study, draft));
  }
  showScreen();
}

export function showScreen(): void {
  if (!location.hash.startsWith('#/analyse')) go('analyse');
}

/** A notebook brought up to date with what is stored under its id. One that is stays the same object. */
function upToDate(shown: Notebook, study: Study | undefined, draft: Draft | undefined): Notebook {
  const next = repertoireSide(shown.id)
    ? withRepertoire(shown, study ?? EMPTY_STUDY, draft)
    : withNewer(shown, study ?? draft, Boolean(study));
  return next === shown
    ? shown
    : { ...next, gameId: shown.gameId, moves: heldPart(next.tree, shown.moves) };
}

function withNewer(shown: Notebook, kept: Draft | undefined, isStudy: boolean): Notebook {
  if (kept && kept.changed > shown.changed) return fromDraft(shown.id, kept, isStudy);
  return shown.isStudy === isStudy ? shown : { ...shown, isStudy };
}

/** The repertoire as it now is, with the edits of its draft. */
function withRepertoire(shown: Notebook, base: Study, draft: Draft | undefined): Notebook {
  const edited = draft ? withNewer(shown, draft, false) : shown;
  if (edited.base?.changed === base.changed && (draft || edited.changed === 0)) return edited;
  if (!draft) return fromDraft(shown.id, { ...base, changed: 0, base }, false);
  const before = boardTreeOf((edited.base ?? EMPTY_STUDY).record);
  return { ...edited, base, tree: applyEdit(before, edited.tree, boardTreeOf(base.record)) };
}

/** Only plain lines are dropped. A draft with a comment or a variation stays until it is deleted. */
async function dropOldDrafts(): Promise<void> {
  const latestFirst = [...(await drafts.load())].sort(([, a], [, b]) => b.changed - a.changed);
  const plain = latestFirst.filter(([, { record, base }]) => !record.tree && !base);
  await drafts.setAll(plain.slice(MOST_PLAIN_DRAFTS).map(([id]) => [id, undefined]));
}

// Follows what another tab, a backup or the list of studies does to the notebook on the board.
effect(() => {
  const shown = notebook.value;
  if (shown.changed === 0 && !shown.base) return;
  const [allStudies, allDrafts] = [studies.all, drafts.all];
  if (!allStudies || !allDrafts) return;
  notebook.value = upToDate(shown, allStudies.get(shown.id), allDrafts.get(shown.id));
});
