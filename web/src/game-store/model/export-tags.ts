// An export is one file for all sources, so each game is tagged with its source for the next import.
import {
  type GameRecord,
  makeTreeText,
  parseTreeText,
  treeOf,
  treeToRecord,
} from 'flipline/formats';
import { type Batch, SINGLE } from './batches.ts';
import { withoutTags } from './computer-game.ts';

export type Source = Pick<Batch, 'source' | 'own'>;

/** What exports call `SINGLE`, in every language. */
const MY_GAMES = 'My games';

/** `me` is the name in the game that is one of the user's. */
export function withSourceTags(
  record: GameRecord,
  { source, own }: Source,
  me?: string | null,
): GameRecord {
  const tags = {
    ...record.tags,
    FliplineSource: source === SINGLE ? MY_GAMES : source,
    ...(own && source !== SINGLE && { FliplineOwn: 'yes' }),
    ...(me && { FliplineMe: me }),
  };
  return { ...record, tags };
}

/** The game as it was before it was tagged, and its source if it names one. */
export function withoutSourceTags(tagged: GameRecord): {
  record: GameRecord;
  from?: Source;
  me?: string;
} {
  const name = tagged.tags?.FliplineSource;
  if (!name) return { record: tagged };
  const source = name === MY_GAMES ? SINGLE : name;
  const own = source === SINGLE || tagged.tags?.FliplineOwn === 'yes';
  const record = withoutTags(tagged, 'FliplineSource', 'FliplineOwn', 'FliplineMe');
  return { record, from: { source, own }, me: tagged.tags?.FliplineMe };
}

/** A study, as an export of everything carries it among the games. */
export interface NamedRecord {
  name: string;
  record: GameRecord;
}

export function withStudyTags({ name, record }: NamedRecord): GameRecord {
  return {
    ...record,
    tags: { ...record.tags, FliplineStudy: 'yes', ...(name && { FliplineName: name }) },
  };
}

export function studyIn(tagged: GameRecord): NamedRecord | undefined {
  if (!tagged.tags?.FliplineStudy) return undefined;
  const record = withoutTags(tagged, 'FliplineStudy', 'FliplineName');
  return { name: tagged.tags.FliplineName ?? '', record };
}

/** For a tree that is too large as JSON: PGN's moves take a third of the room. */
export function withNotesTag(record: GameRecord): GameRecord {
  const tags = { ...record.tags, FliplineNotes: makeTreeText(treeOf(record)) };
  return { ...record, tree: undefined, tags };
}

/** Throws a `FormatError` if the tag is damaged. */
export function withoutNotesTag(tagged: GameRecord): GameRecord {
  const text = tagged.tags?.FliplineNotes;
  if (!text) return tagged;
  const details = withoutTags(tagged, 'FliplineNotes');
  return treeToRecord(parseTreeText(text, tagged.start), tagged.start, details);
}
