import type { GameRecord } from 'flipline/formats';

/**
 * A record with its tree of comments and variations apart, as JSON text. The tree of a long game is
 * nested too deep for a browser to pass between threads, and a list of games has no use for it.
 */
export interface PackedRecord {
  readonly record: GameRecord;
  readonly notes?: string;
}

export function pack({ tree, ...record }: GameRecord): PackedRecord {
  return tree ? { record, notes: JSON.stringify(tree) } : { record };
}

export function unpack({ record, notes }: PackedRecord): GameRecord {
  return notes ? { ...record, tree: JSON.parse(notes) } : record;
}
