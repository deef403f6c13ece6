import { type Side, splitTranscript } from 'flipline';
import { findOpening } from 'flipline/analysis';
import {
  addPath,
  EMPTY_TREE,
  type GameTree,
  makeTreeText,
  toGame,
  treeOf,
  treeToRecord,
} from 'flipline/formats';
import * as v from 'valibot';
import type { NamedRecord } from '../game-store/model/export-tags.ts';
import { RECORD } from '../game-store/model/record-schema.ts';
import { t } from '../i18n/index.ts';
import { language } from '../i18n/language.ts';
import { Collection } from '../storage/collection.ts';
import { newId } from '../storage/database.ts';
import { isPlayable, LINE_FIELDS, type Line, lineText, SIDES } from './line.ts';
import { withNames } from './names.ts';
import { editRecord } from './tree.ts';

export const STUDY = v.object({
  /** Empty for a line that was saved without one. */
  name: v.string(),
  /** `treeOf` gives its comments and variations. */
  record: RECORD,
  /** When it was last edited. Every edit raises it. */
  changed: v.number(),
  /** Set once it has been taken off the list of drills. */
  undrilled: v.optional(v.literal(true)),
});

/** A saved analysis board. */
export type Study = v.InferOutput<typeof STUDY>;

const NAMING_MOVES = 4;

export const studies = new Collection('studies', STUDY);

/** The id of the study that holds a colour's repertoire. It is stored. */
export const repertoireId = (side: Side): string => `repertoire ${side}`;

export const EMPTY_STUDY: Study = { name: '', record: treeToRecord(EMPTY_TREE), changed: 0 };

/** Repeats an edit of a tree on a study as it is stored, and tells whether storage took it. */
export function editStudy(id: string, before: GameTree, after: GameTree): Promise<boolean> {
  const now = Date.now();
  return studies.update(id, (study = EMPTY_STUDY) => ({
    ...study,
    record: editRecord(before, after, study.record),
    changed: Math.max(now, study.changed + 1),
  }));
}

export function repertoireSide(id: string): Side | undefined {
  return SIDES.find((side) => id === repertoireId(side));
}

/** The name that a study was given, or has by being one of the two repertoires. */
export function titleOf(id: string, name: string): string {
  const side = repertoireSide(id);
  return name || (side ? t().game.repertoire[side] : '');
}

/** What to call a study. One without a name goes by its players, or by its opening and last moves. */
export function studyName({ name: given, record }: NamedRecord, id = ''): string {
  const name = titleOf(id, given);
  const { black, white } = withNames(record);
  if (name || (black && white)) return name || `${black} – ${white}`;
  const moves = splitTranscript(record.moves);
  const ending = moves.slice(-NAMING_MOVES);
  const last = ending.length > 0 && `${moves.length - ending.length + 1}. ${ending.join(' ')}`;
  const opening = findOpening(toGame(record))?.name[language.value];
  return [opening, last].filter(Boolean).join(', ') || t().game.position;
}

/** A line as a study with no name. The id follows from the line, so it is never kept twice. */
export function lineAsStudy(line: Line, changed = Date.now()): [id: string, study: Study] {
  const record = treeToRecord(addPath(EMPTY_TREE, line.moves), line.start);
  return [`line ${lineText(line)}`, { name: '', record, changed }];
}

// Version 1 kept lines to practise, the latest first.
void studies.adopt('lines', v.array(v.object(LINE_FIELDS)), (lines) =>
  lines.filter(isPlayable).map((line, index) => lineAsStudy(line, Date.now() - index)),
);

/** Stores the studies of an export that are not here yet, and counts them. */
export async function addStudies(
  arriving: NamedRecord[],
): Promise<{ added: number; saved: boolean }> {
  const contentOf = ({ name, record }: NamedRecord): string =>
    JSON.stringify([name, record.start, makeTreeText(treeOf(record))]);
  const known = new Set([...(await studies.load()).values()].map(contentOf));
  const fresh = arriving.filter((study) => !known.has(contentOf(study)));
  const saved = await studies.setAll(
    fresh.map((study) => [newId(), { ...study, changed: Date.now() }]),
  );
  return { added: fresh.length, saved };
}
