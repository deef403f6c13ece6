import { checkArgument, TEXT } from '../../arguments.ts';
import { DETAILS, RECORD } from '../arguments.ts';
import { orThrow } from '../errors.ts';
import { checkGameSize } from '../limits.ts';
import { checkTree } from './draft.ts';
import { replayMoveText } from './movetext.ts';
import { detailsOf, type GameDetails, type GameRecord, turnsOf } from './record.ts';
import { STANDARD_START } from './replay.ts';
import { replayDraft } from './replay-draft.ts';
import { type GameTree, lineOf, mainLine } from './tree.ts';

/** A record's tree, which for a game without comments or variations is its one line. */
export function treeOf(record: GameRecord): GameTree {
  checkArgument('record', record, RECORD);
  return uncheckedTreeOf(record);
}

/** `treeOf` without the check of its argument, for a record that is known to be one. */
export function uncheckedTreeOf(record: GameRecord): GameTree {
  return treeIfCurrent(record) ?? lineOf(turnsOf(record));
}

/**
 * A record's `tree`, if its main line is still the record's moves. A program that knows nothing of
 * trees may have copied a record and given it other moves.
 */
export function treeIfCurrent(record: GameRecord): GameTree | undefined {
  const { tree } = record;
  return tree && mainLine(tree).join() === turnsOf(record).join() ? tree : undefined;
}

/**
 * A record whose game is the tree's main line. Every move is checked, and any pass that is left out
 * is written in. Throws a `FormatError`.
 */
export function treeToRecord(
  tree: GameTree,
  start = STANDARD_START,
  details: Partial<GameDetails> = {},
): GameRecord {
  checkArgument('start', start, TEXT);
  checkArgument('details', details, DETAILS);
  return orThrow(() => replayDraft(start, checkTree(tree), detailsOf(details), refuse));
}

/** Reads what `makeTreeText` writes, or PGN's moves. Throws a `FormatError`. */
export function parseTreeText(text: string, start = STANDARD_START): GameTree {
  checkArgument('text', text, TEXT);
  checkArgument('start', start, TEXT);
  checkGameSize(text.length);
  return uncheckedTreeOf(orThrow(() => replayMoveText(start, text, {}, refuse)));
}

function refuse(error: Error): never {
  throw error;
}
