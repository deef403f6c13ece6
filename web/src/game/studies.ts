import { addPath, EMPTY_TREE, treeToRecord } from 'flipline/formats';
import * as v from 'valibot';
import { RECORD } from '../library/record-schema.ts';
import { Collection } from '../storage/collection.ts';
import { isPlayable, LINE_FIELDS, type Line, lineText } from './line.ts';

const STUDY = v.object({
  /** Empty for a line that was saved without one. */
  name: v.string(),
  /** `treeOf` gives its comments and variations. */
  record: RECORD,
  changed: v.number(),
});

/** A saved analysis board. */
export type Study = v.InferOutput<typeof STUDY>;

export const studies = new Collection('studies', STUDY);

/** A line as a study with no name. The id follows from the line, so it is never kept twice. */
export function lineAsStudy(line: Line, changed = Date.now()): [id: string, study: Study] {
  const record = treeToRecord(addPath(EMPTY_TREE, line.moves), line.start);
  return [`line ${lineText(line)}`, { name: '', record, changed }];
}

// Version 1 kept lines to practise, the latest first.
void studies.adopt('lines', v.array(v.object(LINE_FIELDS)), (lines) =>
  lines.filter(isPlayable).map((line, index) => lineAsStudy(line, Date.now() - index)),
);
