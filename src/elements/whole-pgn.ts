import { readPgn } from '../formats/codecs/pgn.ts';
import { FormatError } from '../formats/errors.ts';
import { treeOf } from '../formats/record/tree-record.ts';
import type { GivenGame } from './attributes.ts';

/** One game with its tags. Throws a `FormatError`. */
export function parseWholePgn(text: string): GivenGame {
  const warnings: string[] = [];
  const warn = (_code: string, _place: object, reason: string): void => void warnings.push(reason);
  const [record, second] = readPgn({ text, offset: 0, warn });
  if (record instanceof FormatError) throw record;
  // Such as a variation with an illegal move, which its author would not notice to be missing.
  if (warnings.length > 0) throw new FormatError('syntax', warnings[0]);
  if (second) throw new FormatError('syntax', 'give one game, not several');
  return { start: record.start, tree: treeOf(record) };
}
