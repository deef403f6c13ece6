// An export is one file for all sources. Tags take each game back to its own.
import type { GameRecord } from 'flipline/formats';
import { type Batch, SINGLE } from './batches.ts';
import { withoutTags } from './computer-game.ts';

export type Source = Pick<Batch, 'source' | 'own'>;

/** What exports call `SINGLE`, in every language. */
const MY_GAMES = 'My games';

export function withSourceTags(record: GameRecord, { source, own }: Source): GameRecord {
  const tags = {
    ...record.tags,
    FliplineSource: source === SINGLE ? MY_GAMES : source,
    ...(own && source !== SINGLE && { FliplineOwn: 'yes' }),
  };
  return { ...record, tags };
}

/** The game as it was before it was tagged, and its source if it names one. */
export function withoutSourceTags(tagged: GameRecord): { record: GameRecord; from?: Source } {
  const name = tagged.tags?.FliplineSource;
  if (!name) return { record: tagged };
  const source = name === MY_GAMES ? SINGLE : name;
  const own = source === SINGLE || tagged.tags?.FliplineOwn === 'yes';
  return { record: withoutTags(tagged, 'FliplineSource', 'FliplineOwn'), from: { source, own } };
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
